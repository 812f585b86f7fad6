package org.lifestudio.ui.action;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.NewBoards;
import org.lifestudio.workspace.tab.Speed;
import org.lifestudio.workspace.value.Value;

/** The actions that play, step and rewind the board, set the speed, and start a new board. */
public final class RunActions {
    private RunActions() {}

    public static List<Action> ofTime(ActiveTab active, Dialogs dialogs) {
        Value<Boolean> running = active.watch(Snapshot::isRunning);
        return List.of(
                new Action("play", "Play or pause", () -> active.controller().playOrPause())
                        .label(running.map(on -> on ? "Pause" : "Play"))
                        .icon(running.map(on -> on ? Feather.PAUSE : Feather.PLAY))
                        .keys("Enter"),
                new Action("step", "Step", () -> active.controller().step())
                        .icon(Feather.CHEVRON_RIGHT)
                        .hint("Pause and take one step. {nextGeneration} always takes one generation."),
                new Action(
                                "nextGeneration",
                                "Next generation",
                                () -> active.controller().stepOneGeneration())
                        .icon(Feather.CHEVRON_RIGHT)
                        .keys("Space"),
                new Action(
                                "stepBack",
                                "Previous generation",
                                () -> active.controller().stepBack())
                        .icon(Feather.CHEVRON_LEFT)
                        .hint("Go back one generation")
                        .keys("Backspace"),
                new Action(
                                "reset",
                                "Reset to the start",
                                () -> active.controller().reset())
                        .icon(Feather.SKIP_BACK)
                        .keys("Shortcut+R"),
                new Action("goTo", "Go to generation…", () -> askGeneration(active, dialogs))
                        .icon(Feather.FAST_FORWARD)
                        .keys("Shortcut+G"),
                new Action(
                                "makeGenerationZero",
                                "Make this generation 0",
                                () -> active.controller().makeGenerationZero())
                        .when(Value.both(
                                active.outsideTask(),
                                active.watch(now -> now.generation().signum() != 0))));
    }

    public static List<Action> ofPace(Speed speed) {
        return List.of(
                new Action("faster", "Faster", () -> speed.change(Pace::faster)).keys("'+'", "'='"),
                new Action("slower", "Slower", () -> speed.change(Pace::slower)).keys("'-'"),
                new Action(
                                "stopWhenSettled",
                                "Stop when nothing changes",
                                () -> speed.change(pace -> pace.withStopsWhenSettled(!pace.stopsWhenSettled())))
                        .selected(speed.pace().map(Pace::stopsWhenSettled))
                        .hint("End the run when the board is empty or no longer changes"));
    }

    public static List<Action> ofBoards(NewBoards boards, ActiveTab active) {
        Value<Boolean> free = active.outsideTask();
        return List.of(
                new Action("random", "Random", boards::randomise)
                        .when(free)
                        .icon(Feather.SHUFFLE)
                        .hint("Start again with random cells")
                        .keys("Shortcut+5"),
                new Action("clear", "Clear", boards::clear)
                        .when(free)
                        .icon(Feather.TRASH_2)
                        .hint("Start again with an empty board"));
    }

    public static Action stop(Runnable stop) {
        return new Action("stop", "Stop or cancel", stop).icon(Feather.X).keys("Esc");
    }

    private static void askGeneration(ActiveTab active, Dialogs dialogs) {
        BigInteger now = active.snapshot().generation();
        SimulationController controller = active.controller();
        dialogs.askUntilAccepted(
                "Go to generation",
                "Now at " + Counts.exact(now)
                        + ". Type a number such as 1,000,000 or 2^30, or +100 or -100 to go from here.",
                "generationField",
                "Go",
                text -> controller.goTo(generation(text, now)
                        .orElseThrow(() ->
                                new LifeException("That is not a whole number. Try 1,000,000, 2^30, +100 or -100."))));
    }

    private static Optional<BigInteger> generation(String text, BigInteger now) {
        if (text.startsWith("+") || text.startsWith("-")) {
            return Counts.parse(text.substring(1).strip())
                    .map(count -> text.startsWith("+") ? now.add(count) : now.subtract(count));
        }
        return Counts.parse(text);
    }
}
