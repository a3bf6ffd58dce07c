import pytest

from flowc.runtime.secrets.spotting import spot_secrets


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("my PIN is 4711.", ["4711"]),
        ("pin:47 11, thanks", ["47 11"]),
        ("log in as ann with password swordfish", ["swordfish"]),
        ("change my password to Tr0ub4dor&3 please", ["Tr0ub4dor&3"]),
        ("the passphrase is correct horse battery and my name is Ann", ["correct horse battery"]),
        ("my password's hunter2", ["hunter2"]),
        ("mein Passwort ist geheim", ["geheim"]),
        ("use 4711 as my new pin", ["4711"]),
        ("charge 4242-4242-4242-4242", ["4242-4242-4242-4242"]),
        ("my yearly income is 52000", ["52000"]),
        ("I forgot my password", []),
        ("my password is wrong, and the password reset doesn't work", []),
        ("my pin is blocked", []),
        ("spin 360 times", []),
        ("track order 4242424242424241", []),
    ],
)
def test_spotting(text, found):
    assert list(spot_secrets(text, frozenset({"pin", "yearly_income"}))) == found
