package org.lifestudio.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.HeapShare;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.ui.service.Desktop;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.SystemFileChoosers;
import org.lifestudio.ui.window.MainWindow;

/** The JavaFX application: one workspace, in one window. */
public final class LifeStudio extends Application {
    /** Static, because it must listen before JavaFX starts and makes the application. */
    static final FinderFiles FINDER_FILES = new FinderFiles();

    private final Notices notices = new Notices();
    private @Nullable Workspace workspace;

    /** Runs before the FX thread has anything to do, so the stored boards are read here. */
    @Override
    public void init() {
        Path folder = DataDirectory.locate(
                System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        DataDirectory home = new DataDirectory(folder, notices::problem);
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(home.log(), notices::problem));
        EngineOptions options = engineOptions();
        workspace = new Workspace(home, world -> Engines.open(world, options), notices);
        // SIGTERM, as at logout, ends the process without closing the window.
        Runtime.getRuntime().addShutdownHook(new Thread(workspace::saveAll, "last-autosave"));
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = Objects.requireNonNull(workspace)
                .open(
                        stage,
                        new Desktop(new SystemFileChoosers(stage), getHostServices()::showDocument),
                        getParameters().getRaw());
        FINDER_FILES.openWith(window::open);
    }

    @Override
    public void stop() throws IOException {
        Objects.requireNonNull(workspace).close();
    }

    /** One core is left for drawing. */
    static EngineOptions engineOptions() {
        return EngineOptions.defaults()
                .withThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                .withMemoryBudget(HeapShare.ENGINE.bytes());
    }
}
