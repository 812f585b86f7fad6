package org.lifestudio.storage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;

/** Writes what has changed in the tabs and the settings. Call it every {@link #INTERVAL}, off the FX thread. */
public final class Autosave {
    public static final Duration INTERVAL = Duration.ofSeconds(2);

    private final DataDirectory home;
    private final Consumer<Optional<String>> onFailure;
    private Settings written;
    private boolean failing;

    /** The listener hears the reason when autosave begins to fail, and nothing when it works again. */
    public Autosave(DataDirectory home, Settings loaded, Consumer<Optional<String>> onFailure) {
        this.home = home;
        this.onFailure = onFailure;
        written = loaded;
    }

    public void saveWhatIsDue(Settings settings, long nanos) {
        save(settings, nanos, false);
    }

    /** Returns the reason if anything could not be written. */
    public Optional<String> saveAll(Settings settings) {
        return save(settings, System.nanoTime(), true);
    }

    private synchronized Optional<String> save(Settings settings, long nanos, boolean lastChance) {
        List<String> failures = new ArrayList<>();
        for (RecoverySlot slot : home.recovery().slots()) {
            attempt(() -> home.recovery().write(slot, nanos, lastChance), failures);
        }
        if (!settings.equals(written)) {
            attempt(
                    () -> {
                        home.save(settings);
                        written = settings;
                    },
                    failures);
        }
        Optional<String> failure = failures.stream().findFirst();
        if (failure.isPresent() != failing) {
            failing = failure.isPresent();
            onFailure.accept(failure);
        }
        return failure;
    }

    /** One tab that cannot be written must not keep the others from it. */
    private static void attempt(Runnable write, List<String> failures) {
        try {
            write.run();
        } catch (LifeException fault) {
            failures.add(fault.getMessage());
        } catch (OutOfMemoryError full) {
            failures.add("There is not enough memory.");
        }
    }
}
