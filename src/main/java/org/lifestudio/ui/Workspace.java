package org.lifestudio.ui;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.storage.Autosave;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.RecoveryFolder;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.Settings;
import org.lifestudio.ui.document.ClosedTabs;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.DocumentFactory;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.service.Desktop;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;
import org.lifestudio.ui.window.MainWindow;

/** One window's life: it starts from what is stored, is saved as it goes, and is saved once more at the end. */
public final class Workspace implements Closeable {
    private final DataDirectory home;
    private final Notices notices;
    private final Preferences preferences;
    private final Jobs jobs;
    private final RuleSearch rules;
    private final DocumentFactory factory;
    private final ClosedTabs closed;
    private final List<Document> restored = new ArrayList<>();
    private final Autosave autosave;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Jobs.daemons("autosave"));
    private Notices.@Nullable Notice autosaveFailure;
    private @Nullable OpenDocuments documents;

    /** Reads the stored boards, so it is not for the FX thread. */
    public Workspace(DataDirectory home, Function<World, Engine> engines, Notices notices) {
        this.home = home;
        this.notices = notices;
        Settings settings = home.settings();
        preferences = new Preferences(settings);
        jobs = new Jobs(notices);
        rules = RuleSearch.in(List.of(home.rules()));
        autosave = new Autosave(home, settings, this::reportAutosave);
        factory = new DocumentFactory(home.recovery(), engines, preferences, notices);
        RecoveryFolder.Found found = home.recovery().restore(settings);
        found.open().forEach(tab -> restored.add(factory.restore(tab.board(), tab.slot())));
        closed = new ClosedTabs(found.closed(), home.recovery(), jobs);
    }

    /** The arguments are the files and patterns that the command line names. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task catches all that it throws.
    public MainWindow open(Stage stage, Desktop desktop, List<String> arguments) {
        List<Document> initial = restored.isEmpty() ? List.of(NewBoards.first(factory)) : List.copyOf(restored);
        boolean firstLaunch = restored.isEmpty() && arguments.isEmpty() && !preferences.get(Setting.WELCOMED);
        restored.clear();
        OpenDocuments opened = new OpenDocuments(initial, factory, closed, preferences, notices);
        documents = opened;
        MainWindow window = new MainWindow(
                stage, opened, preferences, jobs, notices, desktop, home, rules, this::saveBeforeQuitting);
        window.show(arguments, firstLaunch);
        long millis = Autosave.INTERVAL.toMillis();
        timer.scheduleWithFixedDelay(this::saveWhatIsDue, millis, millis, TimeUnit.MILLISECONDS);
        return window;
    }

    /** Writes every tab as it was last shown. Any thread may call it. */
    public void saveAll() {
        autosave.saveAll(preferences.settings());
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        jobs.close();
        if (documents != null) {
            documents.end();
        }
        saveAll();
        home.close();
    }

    Preferences preferences() {
        return preferences;
    }

    Jobs jobs() {
        return jobs;
    }

    OpenDocuments documents() {
        return Objects.requireNonNull(documents);
    }

    /** Gives the reason if quitting now would lose edits. */
    private void saveBeforeQuitting(Consumer<Optional<String>> then) {
        List<Document> open = List.copyOf(documents().all());
        jobs.save(
                "Keeping your boards",
                progress -> {
                    open.forEach(Document::pauseAndWait);
                    return autosave.saveAll(preferences.settings())
                            .filter(failure -> home.recovery().isAnyAtRisk());
                },
                then);
    }

    /** An exception would end the timer without a word. */
    private void saveWhatIsDue() {
        try {
            autosave.saveWhatIsDue(preferences.settings(), System.nanoTime());
        } catch (RuntimeException | Error unexpected) {
            Jobs.report(unexpected);
        }
    }

    private void reportAutosave(Optional<String> failure) {
        if (autosaveFailure != null) {
            notices.withdraw(autosaveFailure);
        }
        autosaveFailure = failure.map(
                        why -> notices.lastingProblem("Autosave is failing, so save your work yourself. " + why))
                .orElse(null);
    }
}
