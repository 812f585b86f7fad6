package org.lifestudio.storage;

import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.State;
import org.lifestudio.simulation.history.Origin;

/** Decides when the board and the settings are worth writing. Call it every {@link #INTERVAL}, off the FX thread. */
public final class Autosave {
    public static final Duration INTERVAL = Duration.ofSeconds(2);
    private static final Duration WHILE_RUNNING = Duration.ofSeconds(30);

    /** Stands for a board without holding its cells. The population tells the parts of one stroke apart. */
    private record Mark(
            long revision,
            BigInteger generation,
            BigInteger population,
            Origin origin,
            @Nullable Viewport view) {}

    private final DataDirectory home;
    private final Consumer<String> notices;
    private Settings savedSettings;
    private @Nullable Mark saved;
    private long savedAt;
    private boolean failing;

    public Autosave(DataDirectory home, Settings loaded, Consumer<String> notices) {
        this.home = home;
        this.notices = notices;
        savedSettings = loaded;
    }

    public synchronized void consider(Snapshot snapshot, @Nullable Viewport view, Settings settings, long nanos) {
        State state = snapshot.run().state();
        boolean resting = state == State.PAUSED || state == State.FINISHED;
        boolean edited = saved == null
                || saved.revision != snapshot.timeline().revision()
                || !saved.origin.equals(snapshot.origin());
        save(snapshot, view, settings, resting || edited || nanos - savedAt >= WHILE_RUNNING.toNanos(), nanos);
    }

    /** On the way out. */
    public synchronized void finish(Snapshot snapshot, @Nullable Viewport view, Settings settings) {
        save(snapshot, view, settings, true, savedAt);
    }

    private void save(Snapshot snapshot, @Nullable Viewport view, Settings settings, boolean boardIsDue, long nanos) {
        Mark mark = new Mark(
                snapshot.timeline().revision(),
                snapshot.world().generation(),
                snapshot.sample().population(),
                snapshot.origin(),
                view);
        try {
            if (boardIsDue && !mark.equals(saved)) {
                home.save(new Recovery(snapshot.world(), snapshot.origin(), view));
                saved = mark;
                savedAt = nanos;
            }
            if (!settings.equals(savedSettings)) {
                home.save(settings);
                savedSettings = settings;
            }
            failing = false;
        } catch (LifeException fault) {
            if (!failing) {
                notices.accept("Autosave is failing. " + fault.getMessage());
            }
            failing = true;
        }
    }
}
