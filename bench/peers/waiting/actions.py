import asyncio
import random


async def action_order() -> None:
    await asyncio.sleep(random.uniform(0.5, 2))
