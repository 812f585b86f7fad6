package org.lifestudio.ui.learn;

import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.LearningProgress;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The pupil's progress, which is read in the background and saved after every change. */
final class ProgressKeeper {
    private final DataDirectory home;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<LearningProgress> progress = new SimpleObjectProperty<>(LearningProgress.NONE);
    private final CompletableFuture<Void> read = new CompletableFuture<>();

    ProgressKeeper(DataDirectory home, Jobs jobs, Notices notices) {
        this.home = home;
        this.jobs = jobs;
        this.notices = notices;
        jobs.quietly(
                ignored -> home.progress(),
                stored -> {
                    progress.set(stored);
                    read.complete(null);
                },
                notices::problem);
    }

    /** On the FX thread. */
    void onceRead(Runnable then) {
        if (read.isDone()) {
            then.run();
        } else {
            var unused = read.thenRun(() -> Platform.runLater(then));
        }
    }

    LearningProgress get() {
        return progress.get();
    }

    ObservableValue<LearningProgress> property() {
        return progress;
    }

    void change(UnaryOperator<LearningProgress> change) {
        onceRead(() -> {
            LearningProgress changed = change.apply(get());
            if (!changed.equals(get())) {
                progress.set(changed);
                var unused = jobs.afterSaves(() -> save(changed));
            }
        });
    }

    private void save(LearningProgress changed) {
        try {
            home.save(changed);
        } catch (LifeException fault) {
            notices.problem(fault.getMessage());
        }
    }
}
