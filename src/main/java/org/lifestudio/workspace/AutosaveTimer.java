package org.lifestudio.workspace;

import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lifestudio.storage.Autosave;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;

/** Runs autosave on a timer, and shows a notice for as long as it fails. */
final class AutosaveTimer {
    private final DataDirectory home;
    private final Preferences preferences;
    private final Notices notices;
    private final Autosave autosave;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Jobs.daemons("autosave"));
    private Notices.@Nullable Notice failure;

    @SuppressWarnings("FutureReturnValueIgnored") // The timer's work catches all that it throws.
    AutosaveTimer(DataDirectory home, Preferences preferences, Notices notices) {
        this.home = home;
        this.preferences = preferences;
        this.notices = notices;
        autosave = new Autosave(home, preferences.settings(), this::report);
        long millis = Autosave.INTERVAL.toMillis();
        timer.scheduleWithFixedDelay(this::storeWhatIsDue, millis, millis, TimeUnit.MILLISECONDS);
    }

    /** Stores the settings and every tab. If that leaves edits in no file, it returns the reason. */
    Optional<String> storeAll() {
        return autosave.saveAll(preferences.settings())
                .filter(why -> home.recovery().isAnyAtRisk());
    }

    void stop() {
        timer.shutdown();
    }

    private void storeWhatIsDue() {
        try {
            autosave.saveWhatIsDue(preferences.settings(), System.nanoTime());
        } catch (RuntimeException | Error unexpected) {
            Jobs.report(unexpected); // Left uncaught, it would end the timer without a word.
        }
    }

    private void report(Optional<String> reason) {
        if (failure != null) {
            notices.withdraw(failure);
        }
        failure = reason.map(why -> notices.lastingProblem("Autosave is failing, so save your work yourself. " + why))
                .orElse(null);
    }
}
