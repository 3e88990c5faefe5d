import os
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, demo_page


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
def test_a_turn_in_the_demo_page(tmp_path):
    with demo_page(tmp_path) as demo:
        demo.command(
            "/chase start", {"quarry": "old rover", "pursuer": "ranger"}, quarry_driver="Ann", pursuer_driver="Bo"
        )
        demo.shows("Waiting for Ann to open the bidding")
        expect(demo.last.get_by_role("img", name=re.compile("Range track|picture|image"))).to_be_visible()
        demo.view_as("Bo")
        demo.press("My move")
        demo.press("Play safe")
        demo.shows("Orders sealed for Turn 1")
        demo.view_as("Ann")
        demo.press("Bid 2")
        demo.press("We move first")
        demo.press("Flee")
        demo.shows("Flee: BEF 5")
        demo.shows("by orders")


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
def test_a_party_seats_itself_on_a_phone(tmp_path):
    with demo_page(tmp_path, width=390) as demo:
        demo.command("/chase start", {"quarry": "old rover", "pursuer": "ranger"})
        demo.shows("Take your seats")
        demo.view_as("Cy")
        demo.press("Hop in")
        demo.shows("Which one?")
        demo.press("Ride in Old Rover")
        demo.press("Guide")
        expect(demo.page.get_by_role("log")).to_contain_text("Cy (ready ✓)")
