"""Discord's limits, which simcord enforces only in part."""


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def walk(components):
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component["component"]] if "component" in component else [])


def check_components(components):
    every = list(walk(components))
    ids = [one["custom_id"] for one in every if "custom_id" in one]
    assert len(every) <= 40
    assert len(ids) == len(set(ids))
    assert all(len(id_) <= 100 for id_ in ids)
    assert sum(size(one.get("content")) for one in every) <= 4000
    for one in every:
        assert size(one.get("label")) <= (80 if one["type"] == 2 else 45)
        assert size(one.get("placeholder")) <= 150
        assert one["type"] != 1 or 1 <= len(one["components"]) <= 5
        if one["type"] == 3:
            values = [option["value"] for option in one["options"]]
            assert 1 <= len(values) == len(set(values)) <= 25
            assert all(size(o.get(key)) <= 100 for o in one["options"] for key in ("label", "value", "description"))


def check_request(body):
    """A message, a form or an autocomplete reply."""
    data = body.get("data", body) or {}
    assert size(data.get("content")) <= 2000
    assert not data.get("embeds"), "a member with link previews off would not see it"
    assert len(str(data.get("nonce", ""))) <= 25
    assert len(data.get("choices", ())) <= 25
    assert all(1 <= size(one["name"]) <= 100 and size(str(one["value"])) <= 100 for one in data.get("choices", ()))
    assert size(data.get("title")) <= 45
    assert len(data.get("custom_id", "")) <= 100
    assert data.get("flags", 0) & 1 << 15 or len(data.get("components") or ()) <= 5
    check_components(data.get("components"))
    if data.get("content") or (data.get("flags", 0) & 1 << 15 and data.get("components")):
        assert not data["allowed_mentions"].get("parse"), "only named members may be pinged"
        assert len(data["allowed_mentions"].get("users", ())) <= 100
