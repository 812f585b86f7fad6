package org.lifestudio.workspace.tab;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.Takeover;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.storage.Bookmark;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.TabRecord;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** A board with its view, selection and pace. It offers every change to its recovery slot. */
public final class Tab {
    /** How long closing a tab waits for a replay. The edits of a longer one are stored all the same. */
    private static final Duration LONGEST_REPLAY = Duration.ofSeconds(2);

    private static final Duration LONGEST_COMMAND = Duration.ofSeconds(20);

    private final ObservedBoard board;
    private final Camera camera;
    private final Selection selection;
    private final Playback playback;
    private final RecoverySlot slot;
    private final Notices notices;
    /**
     * The size of the board when it was read. The history's own count leaves the board out once its checkpoints are
     * dropped.
     */
    private final long bytesWhenRead;

    private final Variable<Pace> pace;
    private final Variable<Highlight> highlight = new Variable<>(Highlight.NONE);

    private final ListVariable<Bookmark> bookmarks = new ListVariable<>();
    private final Variable<Boolean> heldByScript = new Variable<>(false);
    private final BoardProperty<Rule> rule;
    private final BoardProperty<Topology> topology;
    private final BoardProperty<Description> description;

    Tab(
            Recording recording,
            RecoverySlot slot,
            Function<World, Engine> engines,
            Scheduler scheduler,
            ClosedTabs closed,
            Notices notices) {
        this.slot = slot;
        this.notices = notices;
        TabRecord stored = slot.tab();

        board = new ObservedBoard(
                recording, slot, engines, scheduler, replacement -> closed.follow(replacement, slot), notices);
        camera = new Camera(board, stored.view(), stored.follows());
        bytesWhenRead = board.snapshot().timeline().bytes();
        selection = new Selection(board);
        pace = new Variable<>(stored.pace());
        bookmarks.set(slot.bookmarks());
        bookmarks.subscribe(slot::offer);
        rule = new BoardProperty<>(board, now -> now.world().rule());
        topology = new BoardProperty<>(board, now -> now.world().topology());
        description = new BoardProperty<>(board, now -> now.origin().description());
        playback = new Playback(board, description.value(), camera, pace, notices);
    }

    /** Returns an id that stays the same through closing, reopening and a restart. */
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

    public Playback playback() {
        return playback;
    }

    public Selection selection() {
        return selection;
    }

    public Variable<Pace> pace() {
        return pace;
    }

    public Variable<Highlight> highlight() {
        return highlight;
    }

    public ListVariable<Bookmark> bookmarks() {
        return bookmarks;
    }

    /** Returns whether the tab shows a lesson or puzzle. */
    public boolean holdsTask() {
        return board.isConfined();
    }

    /** Returns whether a script is working on the board, which nothing else may then change. */
    public Value<Boolean> heldByScript() {
        return heldByScript;
    }

    public void setHeldByScript(boolean held) {
        controller().setHeldByScript(held);
        heldByScript.set(held);
    }

    public Origin origin() {
        return board.snapshot().origin();
    }

    public Value<Rule> rule() {
        return rule.value();
    }

    public Value<Topology> topology() {
        return topology.value();
    }

    public Value<Description> description() {
        return description.value();
    }

    public void setRule(Rule wanted) {
        Rule old = rule().get();
        if (allows(wanted, topology().get())) {
            if (!board.inView().cells().planes().isEmpty() && !States.keepsEveryState(old, wanted)) {
                notices.tell((old instanceof MarkedRule && wanted.states() == 2
                                ? "That removed the history and the marks."
                                : "That rule has other states, so some cells were changed.")
                        + " Undo brings them back.");
            }
            rule.set(wanted, () -> controller().edit("Change rule", new Edit.ChangeRule(wanted)));
        }
    }

    /** Sets the rule, and offers to restart under it if the board has run. */
    public void changeRule(Rule wanted) {
        Rule old = rule().get();
        setRule(wanted);
        BigInteger start = board.snapshot().timeline().start();
        if (!old.equals(rule().get()) && board.snapshot().generation().compareTo(start) > 0) {
            Notices.Notice offer = notices.offer(
                    "The new rule applies from this generation on.", "Restart under it", this::restartUnderRule);
            notices.keepWhile(offer, board.watch(now -> now.generation().compareTo(start) > 0));
        }
    }

    public void restartUnderRule() {
        Rule wanted = rule().get();
        controller().reset();
        controller().edit("Restart under the rule", new Edit.ChangeRule(wanted));
    }

    public void setTopology(String undoName, Topology wanted) {
        if (allows(rule().get(), wanted)) {
            if (board.snapshot()
                    .frame()
                    .bounds()
                    .filter(cells -> !wanted.box().contains(cells))
                    .isPresent()) {
                notices.tell("Some cells were cropped. Undo brings them back.");
            }
            topology.set(wanted, () -> controller().edit(undoName, new Edit.Reshape(wanted)));
        }
    }

    public void setDescription(Description wanted) {
        description.set(wanted, () -> controller().describe(wanted));
    }

    /** Puts another board in the place of this one. Undo brings this one back. */
    public void replaceBoard(String undoName, World world, Origin origin) {
        selection.deselect();
        controller().pause();
        controller().begin(undoName, was -> world, origin);
        camera.fit(world);
    }

    /** Stops a run or a long computation, and says whether the snapshot showed one. */
    public boolean stop() {
        Snapshot.Status status = board.snapshot().run().status();
        // A replay that no snapshot shows yet is left to finish, because stopping it would leave out edits.
        if (status == Snapshot.Status.COMPUTING) {
            controller().halt();
        } else {
            controller().pause();
        }
        return status != Snapshot.Status.PAUSED;
    }

    /** Pauses, and returns once the slot has been offered all that was done to the board. Call it in a job. */
    public void pauseAndWait() {
        await(controller().pause(), LONGEST_REPLAY);
        await(controller().recorded(), LONGEST_COMMAND);
    }

    /** Returns the tab's place on disk, which also names the tab while its board is not in memory. */
    public RecoverySlot slot() {
        return slot;
    }

    /** Returns whether it holds nothing of the user's, so that another board may take its place. */
    boolean isUntouched() {
        Origin now = controller().latest().origin();
        return !holdsTask()
                && now.file() == null
                && !now.modified()
                && !hasUndoOrRedo()
                && bookmarks.get().isEmpty();
    }

    boolean hasUndoOrRedo() {
        Snapshot.Timeline timeline = controller().latest().timeline();
        return timeline.undo() != null || timeline.redo() != null;
    }

    /** Returns about how much memory its history and the board on show take. */
    long bytes() {
        return Math.max(bytesWhenRead, controller().latest().timeline().bytes());
    }

    void start() {

        pace.subscribe(now -> controller().setPace(now));
        Value.onAnyChange(this::offerView, pace, camera.viewports(), camera.following());
        offerView();
        board.watch(Snapshot::revision).onChange((was, now) -> highlight.set(Highlight.NONE));
        board.snapshots().onChange(this::offerEditedTable);
        board.start();
    }

    /** Offers the edited table when the user goes back past its edit, which brings back the old one. */
    private void offerEditedTable(Snapshot was, Snapshot now) {
        if (was.world().rule() instanceof FileRule edited
                && now.world().rule() instanceof FileRule earlier
                && edited.name().startsWith(earlier.name())
                && !edited.equals(earlier)
                && now.generation().compareTo(was.generation()) < 0
                && now.recording().course().equals(was.recording().course())) {
            notices.keepWhile(
                    notices.offer(
                            "Here the rule's table is as it was before your edit.",
                            "Use the edited one",
                            () -> setRule(edited)),
                    rule().map(earlier::equals));
        }
    }

    private void offerView() {
        slot.offer(new TabRecord(
                slot.tab().place(), camera.chosen(), camera.following().get(), pace.get()));
    }

    private void await(CompletionStage<Snapshot> command, Duration longest) {
        command.toCompletableFuture()
                .orTimeout(longest.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> controller().latest())
                .join();
    }

    private boolean allows(Rule someRule, Topology someTopology) {
        Optional<String> refusal =
                heldByScript.get() ? Optional.of(Takeover.REFUSAL) : World.whyNot(someRule, someTopology);
        refusal.ifPresent(notices::problem);
        return refusal.isEmpty();
    }
}
