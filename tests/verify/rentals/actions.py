"""The back end of a car rental firm, kept in memory."""

MEMBERS = {
    "M-1001": {"name": "Ann Lee", "pin": "4821", "balance": 80.0, "fines": ["parking, 3 May", "speeding, 9 May"]},
    "M-1002": {"name": "Tom Berg", "pin": "7390", "balance": 0.0, "fines": []},
}
BOOKINGS = {"R-20417": {"status": "active", "starts_in": 1}, "R-10002": {"status": "returned", "starts_in": -9}}
DAY_RATES = {"small": 30, "estate": 45, "van": 70}
FULL_DAYS = {"2027-12-24", "2027-12-31"}
LOG = []


def record(kind, **details):
    LOG.append((kind, details))
    return len(LOG)


def action_check_pin(member_id: str, pin: str):
    member = MEMBERS.get(member_id)
    if member is None or member["pin"] != pin:
        return {"signed_in": False}
    return {"signed_in": True, "member_name": str(member["name"])}


def action_get_balance(member_id):
    return {"balance": float(MEMBERS[member_id]["balance"])}


def action_top_up(member_id, amount: float):
    if amount > 300:
        return {"payment_status": "declined"}
    MEMBERS[member_id]["balance"] += amount
    return {"payment_status": "paid"}


def action_send_gift(member_id, amount: float, recipient_email: str, balance: float):
    MEMBERS[member_id]["balance"] -= amount
    record("gift", to=recipient_email, amount=amount)
    return {"balance": balance - amount}


def action_quote(car_class: str, pickup_date: str, days: float):
    if pickup_date in FULL_DAYS:
        return {"available": False, "price": None}
    return {"available": True, "price": DAY_RATES[car_class] * days}


def action_book(car_class, pickup_date, days, insurance):
    number = record("booking", car=car_class, start=pickup_date, days=days, insured=insurance)
    return {"booking_ref": f"R-{30000 + number}"}


def action_find_booking(booking_ref: str):
    booking = BOOKINGS.get(booking_ref)
    if booking is None:
        return {"booking_status": "missing", "cancel_fee": 0}
    if booking["status"] == "returned":
        return {"booking_status": "returned", "cancel_fee": 0}
    return {"booking_status": "active", "cancel_fee": 25 if booking["starts_in"] < 2 else 0}


def action_cancel_booking(booking_ref: str):
    del BOOKINGS[booking_ref]


def action_extend(booking_ref: str, extra_days: float):
    record("extension", booking=booking_ref, days=extra_days)


def action_add_extra(extra: str, extra_count: float):
    record("extra", item=extra, count=extra_count)


def action_load_fines(member_id):
    return {"fines": list(MEMBERS[member_id]["fines"])}


def action_pay_fine(fine: str):
    record("fine paid", fine=fine)


def action_dispute_fine(fine: str):
    record("fine disputed", fine=fine)


def action_open_claim(damage_description: str):
    return {"claim_id": f"C-{record('claim', text=damage_description)}"}


def action_change_pin(member_id, new_pin: str):
    MEMBERS[member_id]["pin"] = new_pin


def action_save_phone(member_id, phone: str):
    MEMBERS[member_id]["phone"] = phone


def action_check_promo(promo_code: str):
    return {"promo_valid": promo_code.upper() in ("SUMMER10", "WELCOME5")}


def action_save_feedback(rating: float, comment=None):
    record("feedback", rating=rating, comment=comment)


def action_close_account(member_id):
    del MEMBERS[member_id]
    return {"signed_in": False, "member_name": None}
