"""No tangle of imports. The order of the packages is held by the contracts in pyproject.toml."""

import grimp

MOST_FILES = 8


def cycles():
    """Imports inside functions and for type checking count too."""
    graph = grimp.build_graph("rally_desktop", cache_dir=None)
    reached = {module: graph.find_upstream_modules(module) for module in graph.modules}
    return {
        frozenset(other for other in reached[module] if module in reached[other]) | {module}
        for module in graph.modules
    }


def test_no_cycle_is_large_or_crosses_between_packages_of_ui():
    for cycle in cycles():
        assert len(cycle) <= MOST_FILES, sorted(cycle)
        packages = {module.split(".")[2] for module in cycle if module.count(".") > 2}
        in_ui = all(module.startswith("rally_desktop.ui.") for module in cycle)
        assert not in_ui or len(packages) <= 1, sorted(cycle)
