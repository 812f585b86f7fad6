package org.lifestudio.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.ui.model.Notices;
import org.lifestudio.ui.model.Studio;
import org.lifestudio.ui.window.SystemFileChoosers;

/** The window's composition root. */
public final class LifeStudio extends Application {
    private final Notices notices = new Notices();
    private @Nullable Workspace workspace;

    /** Runs before the FX thread has anything to do, so the stored board is read here. */
    @Override
    public void init() {
        Path folder = DataDirectory.locate(
                System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        DataDirectory home = new DataDirectory(folder, notices::problem);
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(home.log(), notices::problem));
        workspace = new Workspace(home, notices);
    }

    @Override
    public void start(Stage stage) {
        EngineOptions options = engineOptions();
        Studio studio = Objects.requireNonNull(workspace)
                .open(stage, world -> Engines.open(world, options), new SystemFileChoosers(stage));
        getParameters().getRaw().forEach(studio.documents()::openArgument);
    }

    @Override
    public void stop() throws IOException {
        Objects.requireNonNull(workspace).close();
    }

    /** One core is left for drawing. */
    static EngineOptions engineOptions() {
        return EngineOptions.defaults()
                .withThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    }
}
