"""A move in a real window, for the checkout and for the built program."""

from rally_desktop.table import saves
from tests.ui.race.players import at_position

POSITION = """
seats:
  Ada: {machine: [Marconi's Cockpit, Induction Motor], pool: [electricity 6], at: 1}
  Bob: {machine: [Bell's Cockpit]}
"""


def drag_a_die(screen, rally, folder, env=None):
    """Open the command `rally` on a position, and drag its die until the save shows the move."""
    # The same table off screen says where things lie in a window of its size.
    twin = at_position(POSITION, size=(1632, 918))
    die, motor = twin.spot(("pool", 0)).rect.center, twin.spot(("part", 1)).rect.center
    twin.driver.close()
    position = folder / "position.yaml"
    position.write_text(POSITION)

    screen.open([*rally, "play", "--position", position], env, folder)

    def dragged():
        screen.drag(die, motor)
        path = saves.latest_save()
        return path and saves.read_save(path).game.seats[0].at > 1

    return screen.wait_for(dragged, "the pawn to move")
