package org.lifestudio.ui.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.LearningProgress;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The pupil's progress, which is read in the background and saved after every change. */
final class ProgressKeeper {
    private final DataDirectory home;
    private final Jobs jobs;
    private final ObjectProperty<LearningProgress> progress = new SimpleObjectProperty<>(LearningProgress.NONE);
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean read;

    ProgressKeeper(DataDirectory home, Jobs jobs, Notices notices) {
        this.home = home;
        this.jobs = jobs;
        jobs.quietly(
                ignored -> home.progress(),
                stored -> {
                    progress.set(stored);
                    read = true;
                    waiting.forEach(Runnable::run);
                    waiting.clear();
                },
                notices::problem);
    }

    /** On the FX thread. */
    void onceRead(Runnable then) {
        if (read) {
            then.run();
        } else {
            waiting.add(then);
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
                jobs.saveQuietly(() -> home.save(changed));
            }
        });
    }
}
