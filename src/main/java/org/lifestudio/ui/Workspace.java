package org.lifestudio.ui;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.storage.Autosave;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Recovery;
import org.lifestudio.storage.Settings;
import org.lifestudio.ui.model.Boards;
import org.lifestudio.ui.model.FileChoosers;
import org.lifestudio.ui.model.Jobs;
import org.lifestudio.ui.model.Notices;
import org.lifestudio.ui.model.Studio;
import org.lifestudio.ui.window.MainWindow;

/** One window's life: it starts from what is stored, is saved as it goes, and is saved once more at the end. */
public final class Workspace implements AutoCloseable {
    private final DataDirectory home;
    private final Notices notices;
    private final Settings settings;
    private final Optional<Recovery> recovery;
    private final Autosave autosave;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Jobs.daemons("autosave"));
    private @Nullable Studio studio;

    /** Reads the stored board, so it is not for the FX thread. */
    public Workspace(DataDirectory home, Notices notices) {
        this.home = home;
        this.notices = notices;
        settings = home.settings();
        recovery = home.recovery();
        autosave = new Autosave(home, settings, notices::problem);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Autosave reports its own failures.
    public Studio open(Stage stage, Function<World, Engine> engines, FileChoosers choosers) {
        Recovery start = recovery.orElseGet(
                () -> Boards.first(ThreadLocalRandom.current().nextLong()));
        Studio opened = Studio.of(start, settings, engines, choosers, notices);
        studio = opened;
        if (recovery.isEmpty()) {
            notices.hint("Press Play, draw on the board, or pick a preset.");
            opened.session()
                    .watch(now ->
                            List.of(now.world().generation(), now.timeline().revision()))
                    .subscribe((was, now) -> notices.withdrawHints());
        }
        new MainWindow(stage, opened, home).show();
        long millis = Autosave.INTERVAL.toMillis();
        timer.scheduleWithFixedDelay(
                () -> autosave.consider(
                        opened.controller().latest(),
                        opened.camera().chosen(),
                        opened.preferences().settings(),
                        System.nanoTime()),
                millis,
                millis,
                TimeUnit.MILLISECONDS);
        return opened;
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        if (studio != null) {
            studio.jobs().close();
            studio.session().close();
            autosave.finish(
                    studio.controller().latest(),
                    studio.camera().chosen(),
                    studio.preferences().settings());
        }
        home.close();
    }
}
