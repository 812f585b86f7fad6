package org.lifestudio.workspace.script;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.script.ScriptEnd;
import org.lifestudio.script.ScriptLanguage;
import org.lifestudio.script.ScriptSetup;
import org.lifestudio.script.process.ScriptRun;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Desktop;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Runs scripts on the tabs, one at a time. A script has the user's full rights, so only the user may start one. */
public final class Scripts implements AutoCloseable {

    private static final String UNDO_HINT = " (Undo takes back what the script did.)";

    private record Running(ScriptRun run, Handover handover, TabLayers layers) {}

    private final Tabs tabs;
    private final DataDirectory home;
    private final Questions questions;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Scheduler scheduler;
    private final WorkspaceHost.Controls controls;
    private final Variable<Optional<Path>> running = new Variable<>(Optional.empty());
    private final Variable<Optional<Path>> last = new Variable<>(Optional.empty());
    private final Variable<Optional<ScriptEnd>> end = new Variable<>(Optional.empty());
    private final Variable<Boolean> printed = new Variable<>(false);
    private final List<Tab> held = new ArrayList<>();
    private @Nullable Running current;

    public Scripts(
            Tabs tabs,
            DataDirectory home,
            Desktop desktop,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            Scheduler scheduler,
            ScriptWindow window) {
        this.tabs = tabs;
        this.home = home;
        this.preferences = preferences;
        this.jobs = jobs;
        this.scheduler = scheduler;
        questions = desktop.questions();
        controls = new WorkspaceHost.Controls(
                window,
                desktop.clipboard(),
                notices,
                new ScriptEvents(),
                new ScriptConsole(scheduler),
                new Variable<>(""));
        console().onChange((was, now) -> printed.set(current != null && !now.isEmpty()));
    }

    public static boolean isScript(Path file) {
        return ScriptLanguage.of(file).isPresent();
    }

    /** Returns the script that is running. It stays until its process has gone and its tabs have their boards. */
    public Value<Optional<Path>> running() {
        return running;
    }

    /** Returns the script that {@link #runAgain} would run. */
    public Value<Optional<Path>> last() {
        return last;
    }

    /** Returns how the last script ended, or nothing while one is running. */
    public Value<Optional<ScriptEnd>> end() {
        return end;
    }

    /** Returns the line that the script last gave to {@code show}. It stays when the script ends. */
    public Value<String> status() {
        return controls.status();
    }

    /** Returns what the last script printed, followed by its error if it had one. */
    public Value<String> console() {
        return controls.console().text();
    }

    /** Returns whether the script that is running has printed something, or the last one has failed. */
    public Value<Boolean> needsConsole() {
        return Value.computed(
                () -> end.get().map(how -> how.kind() == ScriptEnd.Kind.FAILED).orElse(printed.get()), end, printed);
    }

    /** Returns whether the script that is running has taken up the tab in front. */
    public Value<Boolean> worksOnFront() {
        return tabs.active().follow(Tab::heldByScript);
    }

    public ScriptEvents events() {
        return controls.events();
    }

    /** Returns the folder in which the user keeps scripts. It may not exist yet. */
    public Path folder() {
        return home.rules().resolveSibling("scripts");
    }

    /** Lists the scripts in the user's folder, by name. */
    public void list(Consumer<List<Path>> then) {
        jobs.quietly(
                progress -> Stream.ofNullable(folder().toFile().listFiles(File::isFile))
                        .flatMap(Arrays::stream)
                        .map(File::toPath)
                        .filter(Scripts::isScript)
                        .sorted()
                        .toList(),
                then);
    }

    /** Asks before running a script that came by a drop or on the command line. Running it is the default answer. */
    public void offer(Path script) {
        questions.ask(
                "Run a script",
                "Run “" + script.getFileName()
                        + "”? A script can do anything that you can, such as reading and deleting your files.",
                List.of(new Questions.Answer("_Run", () -> run(script))));
    }

    /** Runs a script that the user has chosen, on the tab in front. */
    public void run(Path script) {
        if (canStart()) {
            start(script, () -> {});
        }
    }

    public void runAgain() {
        last.get().ifPresentOrElse(this::run, () -> controls.notices().problem("No script has been run yet."));
    }

    /** Runs the text in the clipboard. It is kept as a file, so that it can be run again. */
    public void runClipboard() {
        String source = controls.clipboard().text().orElse("");
        if (source.isBlank()) {
            controls.notices().problem("The clipboard holds no text to run.");
        } else if (canStart()) {
            Path script = dataFolder()
                    .resolve("clipboard-script." + ScriptLanguage.ofText(source).extension());
            start(script, () -> {
                dataFolder().toFile().mkdirs();
                SafeFile.writeText(script, source);
            });
        }
    }

    /** Stops the script, and says whether one was running. What it has done so far stays, as one step of undo. */
    public boolean stop() {
        if (current != null) {
            current.run.stop();
            current.handover.stop();
        }
        return current != null;
    }

    /** Ends the script without waiting for its boards. Call it before the workspace is closed. */
    @Override
    public void close() {
        if (current != null) {
            current.run.stop();
            current.handover.close();
        }
    }

    private boolean canStart() {
        if (current != null) {
            controls.notices().problem("A script is already running. Esc stops it.");
        } else if (tabs.active().get().holdsTask()) {
            controls.notices().problem("A script cannot run on a lesson or puzzle. Open another tab for it.");
        } else {
            return true;
        }
        return false;
    }

    private Path dataFolder() {
        return ScriptSetup.dataFolderBeside(home.rules());
    }

    /** @param preparation runs in the background, before the script */
    private void start(Path script, Runnable preparation) {
        String name = String.valueOf(script.getFileName());
        Handover handover = new Handover(scheduler);
        TabLayers layers = new TabLayers(tabs, jobs, handover, "Script " + name, this::hold);
        ScriptRun run = new ScriptRun(
                new ScriptSetup(
                        script,
                        preferences.get(Setting.PYTHON),
                        List.of(home.rules()),
                        dataFolder(),
                        layers.names(),
                        layers.frontIndex(),
                        true),
                new WorkspaceHost(name, layers, handover, controls),
                new ScriptRun.Streams(controls.console(), controls.console(), false));
        current = new Running(run, handover, layers);
        tabs.active().controller().pause();
        controls.console().clear();
        controls.console().show();
        printed.set(false);
        controls.status().set("");
        end.set(Optional.empty());
        last.set(Optional.of(script));
        running.set(Optional.of(script));
        // A job would end as soon as it was stopped, and a script still has its boards to hand over then.
        Jobs.daemons("script").newThread(() -> work(preparation, run)).start();
    }

    private void hold(Tab tab) {
        tab.setHeldByScript(true);
        held.add(tab);
    }

    private void work(Runnable preparation, ScriptRun run) {
        ScriptEnd how;
        try {
            preparation.run();
            how = run.run();
        } catch (LifeException refusal) {
            how = ScriptEnd.failed(refusal.getMessage());
        } catch (RuntimeException | Error fault) {
            how = ScriptEnd.failed("The script could not be run: " + fault);
            Jobs.report(fault);
        }
        ScriptEnd result = how;
        scheduler.execute(() -> ended(result));
    }

    private void ended(ScriptEnd how) {
        controls.console().show(); // What the script printed last still counts as its own.
        boolean changed = Objects.requireNonNull(current).layers.changedUsersTab();
        current = null;
        controls.events().release();
        held.forEach(tab -> tab.setHeldByScript(false));
        held.clear();
        if (how.kind() == ScriptEnd.Kind.STOPPED) {
            controls.status().set("");
        }
        String message = how.kind() == ScriptEnd.Kind.STOPPED ? "The script was stopped." : how.message();
        if (!message.isBlank()) {
            controls.console().println(message);
            if (how.kind() == ScriptEnd.Kind.FAILED) {
                String cause = message.strip().lines().findFirst().orElseThrow();
                Notices.Notice failure = controls.notices().problem(changed ? cause + UNDO_HINT : cause);
                end.set(Optional.of(how));
                controls.notices().keepWhile(failure, end.map(Optional::isPresent));
            } else {
                controls.notices().tell(message);
            }
        }
        controls.console().show();
        end.set(Optional.of(how));
        running.set(Optional.empty());
    }
}
