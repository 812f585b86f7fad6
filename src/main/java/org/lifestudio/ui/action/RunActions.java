package org.lifestudio.ui.action;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.State;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.model.Marks;
import org.lifestudio.ui.model.Session;
import org.lifestudio.ui.model.Stamp;
import org.lifestudio.ui.model.Studio;

/** Time, forwards and backwards. */
final class RunActions {
    private RunActions() {}

    static List<Action> of(Studio studio, Dialogs questions) {
        SimulationController controller = studio.controller();
        Session session = studio.session();
        Stamp stamp = studio.stamp();
        ObservableValue<Boolean> running = session.watch(Snapshot::isRunning);
        return List.of(
                new Action("play", "Play or pause", controller::playOrPause)
                        .label(running.map(on -> on ? "Pause" : "Play"))
                        .icon(running.map(on -> on ? Feather.PAUSE : Feather.PLAY))
                        .keys("Enter"),
                new Action("step", "Step", controller::step)
                        .icon(Feather.CHEVRON_RIGHT)
                        .hint("Pause and take one step. Space always takes one generation."),
                new Action("nextGeneration", "Next Generation", controller::stepOneGeneration).keys("Space"),
                new Action("stepBack", "Previous Generation", controller::stepBack)
                        .icon(Feather.CHEVRON_LEFT)
                        .hint("Go back one generation")
                        .keys("Backspace"),
                new Action("reset", "Reset to the Start", controller::reset)
                        .icon(Feather.SKIP_BACK)
                        .keys("Shortcut+R"),
                new Action(
                                "goTo",
                                "Go to Generation…",
                                () -> questions.askGeneration(session.world().generation(), controller::goTo))
                        .icon(Feather.FAST_FORWARD)
                        .keys("Shortcut+G"),
                new Action("faster", "Faster", () -> studio.preferences().changeSpeed(Pace::faster)).keys("'+'", "'='"),
                new Action("slower", "Slower", () -> studio.preferences().changeSpeed(Pace::slower)).keys("'-'"),
                new Action("stop", "Stop or Cancel", () -> stop(studio))
                        .icon(Feather.X)
                        .keys("Esc"),
                new Action("random", "Random", studio.boards()::randomise)
                        .icon(Feather.SHUFFLE)
                        .hint("Start again with random cells")
                        .keys("Shortcut+5"),
                new Action("clear", "Clear", studio.boards()::clear)
                        .icon(Feather.TRASH_2)
                        .hint("Start again with an empty board"),
                Flags.action(studio, "stopWhenSettled", "Stop when nothing changes", Setting.STOP_WHEN_SETTLED)
                        .hint("End the run when the board is empty or no longer changes"),
                new Action("advanceStamp", "Advance", stamp::advance)
                        .icon(Feather.CHEVRON_RIGHT)
                        .hint("Advance the preview by one generation (Space)"));
    }

    /** Takes back one thing, the most pressing first. */
    private static void stop(Studio studio) {
        State state = studio.session().snapshot().run().state();
        if (studio.stamp().isHeld()) {
            studio.stamp().cancel();
        } else if (!studio.jobs().running().isEmpty()) {
            studio.jobs().cancelAll();
        } else if (state != State.PAUSED && state != State.FINISHED) {
            studio.controller().pause();
        } else {
            studio.controller().pause(); // The snapshot may be a frame behind.
            studio.selection().deselect();
            studio.marks().set(Marks.NONE);
            studio.pointer().cursor().set(Optional.empty());
        }
    }
}
