package org.lifestudio.ui.document;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.StoredBoard;
import org.lifestudio.storage.TabState;
import org.lifestudio.ui.service.Notices;

/** What one tab holds. It offers every change to its recovery slot. */
public final class Document {
    /** A replay that takes longer than this is not waited for, and the board last shown is kept. */
    private static final int PAUSE_SECONDS = 20;

    private final ObservedBoard board;
    private final Camera camera;
    private final Selection selection;
    private final RecoverySlot slot;
    private final Notices notices;
    private final ObjectProperty<Pace> pace;
    private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(Marks.NONE);
    private final BoardProperty<Rule> rule;
    private final BoardProperty<Topology> topology;
    private final BoardProperty<Description> description;

    /** Any thread may make one, and a large board is not for the FX thread. It does nothing until it is started. */
    Document(StoredBoard start, RecoverySlot slot, Function<World, Engine> engines, Notices notices) {
        this.slot = slot;
        this.notices = notices;
        TabState state = slot.state();
        board = new ObservedBoard(start, slot, engines, notices);
        camera = new Camera(board, state.view(), state.follows());
        selection = new Selection(board);
        pace = new SimpleObjectProperty<>(state.pace());
        rule = new BoardProperty<>(board, now -> now.world().rule());
        topology = new BoardProperty<>(board, now -> now.world().topology());
        description = new BoardProperty<>(board, now -> now.origin().description());
    }

    /** It stays the same through closing, reopening and a restart. */
    public String id() {
        return slot.id();
    }

    public ObservedBoard board() {
        return board;
    }

    public SimulationController controller() {
        return board.controller();
    }

    public Camera camera() {
        return camera;
    }

    public Selection selection() {
        return selection;
    }

    public ObjectProperty<Pace> pace() {
        return pace;
    }

    public ObjectProperty<Marks> marks() {
        return marks;
    }

    public Origin origin() {
        return board.snapshot().origin();
    }

    public ObservableValue<Rule> rule() {
        return rule.value();
    }

    public ObservableValue<Topology> topology() {
        return topology.value();
    }

    public ObservableValue<Description> description() {
        return description.value();
    }

    public void setRule(Rule wanted) {
        if (allows(wanted, topology().getValue())) {
            rule.set(wanted, () -> controller().edit("Change rule", new Edit.ChangeRule(wanted)));
        }
    }

    /** Sets the rule, and offers to restart under it if the board has run. */
    public void changeRule(Rule wanted) {
        Rule old = rule().getValue();
        setRule(wanted);
        BigInteger start = board.snapshot().timeline().start();
        if (!old.equals(rule().getValue()) && board.snapshot().generation().compareTo(start) > 0) {
            Notices.Notice offer = notices.offer(
                    "The new rule applies from this generation on.", "Restart under it", this::restartUnderRule);
            notices.keepWhile(offer, board.watch(now -> now.generation().compareTo(start) > 0));
        }
    }

    public void restartUnderRule() {
        Rule wanted = rule().getValue();
        controller().reset();
        controller().edit("Restart under the rule", new Edit.ChangeRule(wanted));
    }

    public void setTopology(String undoName, Topology wanted) {
        if (allows(rule().getValue(), wanted)) {
            topology.set(wanted, () -> controller().edit(undoName, new Edit.Reshape(wanted)));
        }
    }

    public void setDescription(Description wanted) {
        description.set(wanted, () -> controller().describe(wanted));
    }

    /** Puts another board in the place of this one, which undo brings back. */
    public void replaceBoard(String undoName, World world, Origin origin) {
        selection.deselect();
        controller().pause();
        controller().begin(undoName, was -> world, origin);
        camera.fit(world);
    }

    /** Returns once the slot has been offered all that was done to the board. It is not for the FX thread. */
    public void pauseAndWait() {
        controller()
                .pause()
                .toCompletableFuture()
                .orTimeout(PAUSE_SECONDS, TimeUnit.SECONDS)
                .exceptionally(failure -> controller().latest())
                .join();
    }

    /** Whether it holds nothing of the user's, so that another board may take its tab. */
    boolean isUntouched() {
        Snapshot now = controller().latest();
        return now.origin().file() == null
                && !now.origin().modified()
                && now.timeline().undo() == null
                && now.timeline().redo() == null;
    }

    RecoverySlot slot() {
        return slot;
    }

    void start() {
        pace.subscribe(now -> controller().setPace(now));
        Stream.of(
                        pace,
                        camera.viewportProperty(),
                        camera.following(),
                        board.watch(now -> TabState.Title.of(now.origin())))
                .forEach(
                        part -> part.subscribe((was, now) -> moveTo(slot.state().place())));
        board.watch(Snapshot::revision).subscribe((was, now) -> marks.set(Marks.NONE));
        board.start();
    }

    void moveTo(TabState.Place place) {
        slot.offer(new TabState(
                place,
                TabState.Title.of(origin()),
                camera.chosen(),
                camera.following().get(),
                pace.get()));
    }

    private boolean allows(Rule someRule, Topology someTopology) {
        Optional<String> refusal = World.whyNot(someRule, someTopology);
        refusal.ifPresent(notices::problem);
        return refusal.isEmpty();
    }
}
