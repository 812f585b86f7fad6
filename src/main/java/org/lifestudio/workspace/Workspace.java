package org.lifestudio.workspace;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.RecoveryFolder;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.file.ClipboardTransfer;
import org.lifestudio.workspace.file.Exports;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.file.PatternSaver;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.library.Library;
import org.lifestudio.workspace.library.PartsTray;
import org.lifestudio.workspace.rule.RuleFileWatcher;
import org.lifestudio.workspace.rule.TableEditor;
import org.lifestudio.workspace.script.ScriptWindow;
import org.lifestudio.workspace.script.Scripts;
import org.lifestudio.workspace.search.CurrentSearch;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.ClosedTabs;
import org.lifestudio.workspace.tab.Highlight;
import org.lifestudio.workspace.tab.NewBoards;
import org.lifestudio.workspace.tab.Places;
import org.lifestudio.workspace.tab.Speed;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.TabCommands;
import org.lifestudio.workspace.tab.TabFactory;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Desktop;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;

/**
 * The tabs and everything that can be done to them. It starts from what is stored, is saved as it goes, and is saved once
 * more at the end. It belongs to its scheduler's thread.
 */
public final class Workspace implements AutoCloseable {
    private final DataDirectory home;

    private final Desktop desktop;
    private final Notices notices;
    private final Preferences preferences;
    private final Jobs jobs;
    private final AutosaveTimer autosave;
    private final Tabs tabs;
    private final boolean startedEmpty;
    private final NewBoards boards;
    private final TabCommands tabCommands;
    private final Places places;
    private final Speed speed;
    private final Editing editing;
    private final PatternOpener opener;
    private final PatternSaver saver;
    private final PartsTray tray;
    private final Library library;
    private final ClipboardTransfer clipboard;
    private final Exports exports;
    private final School school;
    private final CurrentSearch soups;
    private final Scheduler scheduler;
    private Optional<Scripts> scripts = Optional.empty();
    private final RuleFileWatcher ruleFiles;
    private final TableEditor ruleTables;

    /** Reads the settings and the tab that was in front. */
    public Workspace(
            DataDirectory home,
            Function<World, Engine> engines,
            Scheduler scheduler,
            Desktop desktop,
            Notices notices) {
        this.home = home;

        this.desktop = desktop;
        this.scheduler = scheduler;
        this.notices = notices;
        preferences = new Preferences(home.settings());
        jobs = new Jobs(scheduler, notices::generalProblem);
        RecoveryFolder.Found found = home.recovery().find(preferences.settings());
        startedEmpty = found.open().isEmpty();
        ClosedTabs closed = new ClosedTabs(found.closed(), home.recovery(), scheduler);
        TabFactory factory = new TabFactory(home.recovery(), engines, scheduler, closed, preferences, jobs, notices);
        tabs = new Tabs(found.open(), factory, closed, preferences, notices);
        autosave = new AutosaveTimer(home, preferences, notices);
        boards = new NewBoards(tabs, preferences, notices);
        tabCommands = new TabCommands(tabs, desktop.questions(), preferences, jobs, notices);
        places = new Places(active(), desktop.questions(), notices);
        speed = new Speed(active(), preferences);
        editing = Editing.of(active(), desktop.questions(), preferences, jobs, notices);
        RuleSearch rules = RuleSearch.in(List.of(home.rules()));
        opener = new PatternOpener(tabs, rules, preferences, jobs, notices, desktop.choosers(), desktop.questions());
        saver = new PatternSaver(opener, preferences, jobs, notices, desktop.choosers(), desktop.questions());
        tray = new PartsTray(home.parts(), active(), opener, editing.paste(), jobs, notices);
        library = new Library(boards, opener, tray, editing.paste(), preferences, jobs, notices);
        clipboard = new ClipboardTransfer(
                active(), editing.paste(), opener, desktop.clipboard(), jobs, notices, tray::keepCopy);
        exports = new Exports(active(), preferences, jobs, notices, desktop);
        school = School.of(home, tabs, preferences, desktop, jobs, notices);
        opener.passOn(TaskReader.EXTENSION, school.task()::open);
        opener.passOn(WorkFile.EXTENSION, school.marking()::mark);
        soups = new CurrentSearch(home.searches(), desktop, jobs, notices);
        ruleFiles = new RuleFileWatcher(tabs, rules, scheduler, jobs, notices);
        ruleTables = new TableEditor(tabs, home.rules(), ruleFiles, desktop.choosers(), jobs, notices);
        preferences
                .get(Setting.STOPPED_EXPORTS)
                .forEach(title -> notices.generalProblem("“" + title + "” was stopped when you quit."));
        preferences.set(Setting.STOPPED_EXPORTS, List.of());
    }

    /** Returns whether no tab was stored. */
    public boolean startedEmpty() {
        return startedEmpty;
    }

    public DataDirectory home() {
        return home;
    }

    public Desktop desktop() {
        return desktop;
    }

    public Notices notices() {
        return notices;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Tabs tabs() {
        return tabs;
    }

    public ActiveTab active() {
        return tabs.active();
    }

    public NewBoards boards() {
        return boards;
    }

    public TabCommands tabCommands() {
        return tabCommands;
    }

    public Places places() {
        return places;
    }

    public Speed speed() {
        return speed;
    }

    public Editing editing() {
        return editing;
    }

    public PatternOpener opener() {
        return opener;
    }

    public PatternSaver saver() {
        return saver;
    }

    public PartsTray tray() {
        return tray;
    }

    public Library library() {
        return library;
    }

    public ClipboardTransfer clipboard() {
        return clipboard;
    }

    public Exports exports() {
        return exports;
    }

    public School school() {
        return school;
    }

    public CurrentSearch soups() {
        return soups;
    }

    /** Lets scripts run, with that window for their dialogs. From then on, opening a script's file offers to run it. */
    public Scripts runScriptsIn(ScriptWindow window) {
        Scripts runner = new Scripts(tabs, home, desktop, preferences, jobs, notices, scheduler, window);
        // The offer waits behind the files that are being opened, so that the script runs on the last of them.
        Stream.of("lua", "py")
                .forEach(extension -> opener.passOn(
                        extension,
                        file -> jobs.open("Opening " + file.getFileName(), progress -> file, runner::offer)));
        scripts = Optional.of(runner);
        return runner;
    }

    public RuleFileWatcher ruleFiles() {
        return ruleFiles;
    }

    public TableEditor ruleTables() {
        return ruleTables;
    }

    /** Saves the board in front, or in a task the pupil's answer. On the board of a saved task, Save writes that task. */
    public void save(boolean underNewName) {
        Consumer<Tab> save = underNewName
                ? saver::saveAs
                : school.editor().isOnSavedTask() ? tab -> school.editor().save() : saver::save;
        school.task().inFront().get().ifPresentOrElse(school.handingIn()::save, () -> save.accept(active().get()));
    }

    /**
     * Does what Esc does. It stops a script, or else drops a paste, or else stops the jobs but not a save, or else pauses, or
     * else deselects.
     */
    public void stop() {
        if (stopScript()) {
            return;
        }
        if (editing.paste().isHeld()) {
            editing.paste().cancel();
        } else if (!jobs.stopAll() && !active().get().stop()) {
            active().selection().deselect();
            active().get().highlight().set(Highlight.NONE);
            editing.pointer().cursor().set(Optional.empty());
            editing.pointer().ruler().set(Optional.empty());
        }
    }

    /** Returns whether it stopped a script. It stops none if Esc is meant for a paste or a selection in another tab. */
    public boolean stopScript() {
        boolean meantForTab = !active().get().heldByScript().get()
                && editing.paste().heldOrSelected().get();
        return !meantForTab && scripts.filter(Scripts::stop).isPresent();
    }

    /** Stores every tab, and then runs {@code exit}. It asks first only if edits could not be stored. */
    public void quit(Runnable exit) {
        scripts.ifPresent(Scripts::stop);
        new Quitting(tabs, autosave, saver, jobs, desktop.questions(), notices, exit).quit();
    }

    /** Stores every tab as it was last shown. Any thread may call it. */
    public void storeAll() {
        autosave.storeAll();
    }

    @Override
    public void close() {
        autosave.stop();
        scripts.ifPresent(Scripts::close);
        ruleFiles.stop();
        school.task().end();
        soups.pause();
        preferences.set(Setting.STOPPED_EXPORTS, jobs.finish());
        tabs.end();
        storeAll();
    }
}
