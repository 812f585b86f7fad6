package org.lifestudio.script.api;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.script.OpenedLayer;
import org.lifestudio.script.ScriptEnd;
import org.lifestudio.script.ScriptHost;
import org.lifestudio.script.ScriptSetup;
import org.lifestudio.script.board.BoardRunner;
import org.lifestudio.script.board.ScriptBoard;

/**
 * The state of one running script: its layers, its way to the host, and how it is to end. The script's thread calls the
 * functions. Any thread may call the public methods.
 */
public final class ScriptSession {
    /** A function that does not heed a stop is waited for this long. After that, the host keeps its last update. */
    private static final long LONGEST_CALL_MILLIS = 200;

    private final ScriptSetup setup;
    private final ScriptHost host;
    private final Path temporaryFolder;
    private final Outbox outbox;
    private final LayerRow layers;
    private final List<Path> ruleFolders;
    private final BoardRunner scratch = new BoardRunner(World.of(Rule.LIFE, Topology.PLANE, Pattern.EMPTY));

    /** The script's thread holds this during each call, so that another thread sees the layers only between calls. */
    private final ReentrantLock calling = new ReentrantLock();

    /** Whether the script's next call is to raise the error that ends it. */
    private final AtomicBoolean stopPending = new AtomicBoolean();

    /** Whether a cancelled dialog has raised that error. A stop cancels the open dialog, and must not raise it twice. */
    private boolean dialogCancelled;

    private volatile ScriptEnd end = ScriptEnd.DONE;
    private volatile boolean finished;
    private boolean updatesItself;

    public ScriptSession(ScriptSetup setup, ScriptHost host, Path temporaryFolder) {
        this.setup = setup;
        this.host = host;
        this.temporaryFolder = temporaryFolder;
        outbox = new Outbox(host);
        layers = new LayerRow(setup.layerNames(), setup.currentLayer(), this::fetch);
        ruleFolders = new ArrayList<>(setup.ruleFolders());
    }

    /** Asks the script to end. Its next call raises an error, once, so that it can still tidy up. */
    public synchronized void stop() {
        endWith(ScriptEnd.STOPPED);
        stopPending.set(!dialogCancelled);
    }

    /** Notes that the script has ended, with an error unless the text is empty. */
    public void finish(String error) {
        if (!error.isEmpty()) {
            endWith(ScriptEnd.failed(error));
        }
        finished = true;
    }

    public boolean isFinished() {
        return finished;
    }

    /** Sends the host what the script last asked to have shown. */
    public void sendUpdates() {
        outbox.send();
    }

    /** Sends the host the layers as they are, and returns how the script ended. No later call of a function returns. */
    public ScriptEnd close() throws InterruptedException {
        stopPending.set(true);
        if (calling.tryLock(LONGEST_CALL_MILLIS, TimeUnit.MILLISECONDS)) {
            outbox.offer(layers.state());
        }
        outbox.send();
        return end;
    }

    /** Does the work of one call. If it {@code heedsStop}, it raises the stop that is pending instead of returning. */
    @Nullable
    Object during(Supplier<@Nullable Object> work, boolean heedsStop) {
        calling.lock();
        try {
            raiseStopIf(heedsStop);
            Object result = work.get();
            raiseStopIf(heedsStop);
            return result;
        } finally {
            calling.unlock();
        }
    }

    boolean isStopping() {
        return stopPending.get();
    }

    /** Notes how the script is to end, unless it has already failed. */
    synchronized void endWith(ScriptEnd how) {
        end = end.kind() == ScriptEnd.Kind.FAILED ? end : how;
    }

    ScriptSetup setup() {
        return setup;
    }

    Path temporaryFolder() {
        return temporaryFolder;
    }

    LayerRow layers() {
        return layers;
    }

    ScriptLayer layer() {
        return layers.current();
    }

    ScriptBoard board() {
        return layer().board;
    }

    /** Returns the folders of rule files, which the caller may change. */
    List<Path> ruleFolders() {
        return ruleFolders;
    }

    /** Returns the places to look for rule files. They are read afresh, since a script may just have written one. */
    RuleSearch rules() {
        return RuleSearch.in(ruleFolders)
                .knowing(board().rule() instanceof FileRule inUse ? List.of(inUse) : List.of());
    }

    /**
     * Returns the cells that many generations later, under the current layer's rule and on its grid.
     *
     * @param from the cells' own generation, which matters to a rule that treats odd and even ones differently
     */
    Cells evolved(Cells cells, BigInteger from, long generations) {
        scratch.set(new World(board().rule(), board().topology(), cells, from));
        scratch.advance(generations, this::isStopping);
        raiseStopIf(true);
        return scratch.world().cells();
    }

    ScriptHost host() {
        return host;
    }

    /** Shows the layers, and then puts a question to the user. If the user cancels it, the script is stopped. */
    <T> T ask(Function<ScriptHost, T> question) {
        update();
        outbox.send();
        try {
            return question.apply(host);
        } catch (CancellationException cancelled) {
            noteCancelledDialog();
            throw cancelled;
        }
    }

    void show(String message) {
        outbox.offer(message);
    }

    void update() {
        if (setup.hasWindow()) {
            outbox.offer(layers.state());
        }
    }

    /** Whether every change is shown at once, as {@code autoupdate} asks. */
    boolean updatesItself() {
        return updatesItself;
    }

    void setUpdatesItself(boolean on) {
        updatesItself = on && setup.hasWindow();
    }

    void changed() {
        if (updatesItself) {
            update();
        }
    }

    private synchronized void noteCancelledDialog() {
        dialogCancelled = true;
        stop();
    }

    private void raiseStopIf(boolean heeded) {
        if (heeded && stopPending.get() && stopPending.getAndSet(false)) {
            throw new CancellationException();
        }
    }

    private ScriptLayer fetch(int id) {
        OpenedLayer opened = host.open(id);
        ScriptLayer layer = new ScriptLayer(
                id,
                new ScriptBoard(opened.world(), opened.start()),
                opened.description(),
                opened.path(),
                opened.view());
        layer.selection = opened.selection();
        outbox.received(layer.state());
        return layer;
    }
}
