import re
from collections import Counter
from pathlib import Path

import pytest

from rally_desktop import rig, rules
from rally_desktop.content.reference import RULING, find_topic, search, topics
from rally_desktop.rules.cards import Kind, Rule
from rally_desktop.rules.course import Site
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.state import Phase
from tools.rules_page import as_markdown


def refusal_codes(package):
    sources = (path.read_text("utf-8") for path in Path(package.__file__).parent.rglob("*.py"))
    return {code for source in sources for code in re.findall(r'Refusal\(\s*"([\w-]+)"', source)}


def test_every_refusal_of_the_race_has_a_page():
    codes = refusal_codes(rules)
    assert "no-valve" in codes
    assert [code for code in codes if not find_topic(code)] == []


def test_every_refusal_of_rig_is_named_on_one_of_its_pages():
    named = {key for topic in topics() if topic.section == "Rig" for key in topic.finds}
    codes = {f"rig:{code}" for code in refusal_codes(rig)}
    assert codes
    assert codes <= named


@pytest.mark.parametrize("family", [Kind, Rule, Site, Phase, Colour])
def test_every_effect_challenge_and_phase_has_a_page(family):
    assert [member for member in family if not find_topic(member.value)] == []


def test_no_key_leads_to_two_pages():
    keys = Counter(key for topic in topics() for key in topic.finds)
    ids = Counter(topic.id for topic in topics())
    assert [key for key, count in (*keys.items(), *ids.items()) if count > 1] == []


def test_an_unknown_code_of_rig_stays_among_its_pages():
    assert find_topic("rig:unheard-of").section == "Rig"


def test_a_search_needs_every_word_and_puts_titles_first():
    assert search("  GLACIER ")[0].id == "glacier"
    assert search("glacier zeppelin") == []
    assert all(any(p.mark == RULING for p in topic.paragraphs) for topic in search("ruling"))


def test_the_manual_is_made_from_the_same_pages():
    manual = Path(__file__).parents[2] / "docs" / "rules.md"
    remedy = "run: python tools/rules_page.py"
    assert manual.read_text("utf-8") == as_markdown(), remedy


def test_a_page_is_found_by_a_card_that_it_pictures():
    assert "Vent" in [topic.title for topic in search("Cold Snap")]
