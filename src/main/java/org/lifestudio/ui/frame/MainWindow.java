package org.lifestudio.ui.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.storage.FolderOwner;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.ArrowKeys;
import org.lifestudio.ui.action.BuildActions;
import org.lifestudio.ui.action.Dialogs;
import org.lifestudio.ui.action.EditActions;
import org.lifestudio.ui.action.FileActions;
import org.lifestudio.ui.action.Keyboard;
import org.lifestudio.ui.action.PlaceActions;
import org.lifestudio.ui.action.RunActions;
import org.lifestudio.ui.action.ScriptActions;
import org.lifestudio.ui.action.ScriptDialogs;
import org.lifestudio.ui.action.ScriptInput;
import org.lifestudio.ui.action.StateActions;
import org.lifestudio.ui.action.TabActions;
import org.lifestudio.ui.action.ViewActions;
import org.lifestudio.ui.action.WindowActions;
import org.lifestudio.ui.board.BoardPane;
import org.lifestudio.ui.board.Footer;
import org.lifestudio.ui.board.TimelinePane;
import org.lifestudio.ui.control.AfterFirstFrame;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.page.Page;
import org.lifestudio.ui.page.SidePanel;
import org.lifestudio.ui.page.learn.Learning;
import org.lifestudio.ui.page.library.LibraryActions;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.file.ClipboardTransfer;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.rule.RuleEntry;
import org.lifestudio.workspace.script.Scripts;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** Makes the parts of the window, and gives each what it uses. {@link WindowLayout} puts them in their places. */
public final class MainWindow {
    private final Stage stage;
    private final Workspace workspace;
    private final ActiveTab active;
    private final Editing editing;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Actions actions;
    private final BoardPane boardPane;
    private final Runnable toBoard;
    private final Pages pages;
    private final SidePanel panel;
    private final Presentation presentation;
    private final Learning learning;
    private final ScriptInput scriptInput;
    private final Scripts scripts;
    private final AfterFirstFrame later = new AfterFirstFrame();
    private final StackPane overBoard = new StackPane();
    private @Nullable CommandPalette palette;
    private final StatusBar statusBar;

    public MainWindow(Stage stage, Workspace workspace) {
        Styles.postpone();
        this.stage = stage;
        this.workspace = workspace;
        active = workspace.active();
        editing = workspace.editing();
        preferences = workspace.preferences();
        jobs = workspace.jobs();
        notices = workspace.notices();
        dialogs = new Dialogs(stage);
        actions = new Actions(preferences);
        boardPane = new BoardPane(active, editing, preferences, actions, jobs);
        toBoard = boardPane.board()::requestFocus;
        scriptInput = new ScriptInput(active, editing.pointer(), actions, notices);
        scripts = workspace.runScriptsIn(new ScriptDialogs(dialogs, workspace, scriptInput));
        pages = new Pages(workspace, actions, dialogs, scripts, toBoard);
        panel = pages.panel();
        learning = pages.learning();
        presentation = new Presentation(stage, panel.page());
        presentation.on().onChange((was, on) -> workspace.school().task().present(on));
        statusBar = new StatusBar(
                active,
                editing.pointer(),
                editing.readouts(),
                jobs,
                new RuleEntry(active, workspace.opener()::rules, jobs),
                toBoard);
        defineActions();
    }

    public Actions actions() {
        return actions;
    }

    public ReadOnlyDoubleProperty drawMillis() {
        return boardPane.drawMillis();
    }

    /** Opens the window, with the files and patterns that the command line names. */
    public void show(List<String> arguments) {
        workspace.opener().open(new FolderOwner.Request(arguments, System.in));

        Optional<Node> welcome = welcome(arguments);
        WindowLayout layout =
                new WindowLayout(parts(welcome.isPresent()), preferences, presentation.on(), learning.inTask());
        Parent root = actions.load(layout);
        welcome.ifPresent(node -> layout.cover(node, later));
        Scene scene = WindowSize.scene(root, preferences);
        Styles.install(scene, preferences);
        stage.setScene(scene);
        ArrowKeys arrows = new ArrowKeys(
                active,
                editing.pointer(),
                editing.paste(),
                () -> Optional.ofNullable(scene.lookup("." + Keyboard.CHOICE))
                        .ifPresentOrElse(Node::requestFocus, actions.get("keyboardCursor")::run));
        Keyboard.install(scene, actions, arrows, boardPane.board());
        scriptInput.install(scene, boardPane.board(), scripts, workspace::stopScript);
        FileDrops.accept(scene.getRoot(), workspace.opener(), scripts.events());
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });

        later.add(() -> stage.getIcons().setAll(Styles.icon()));
        Value.computed(this::title, workspace.tabs().headers(), active.tabs()).subscribe(stage::setTitle);
        welcome.orElse(boardPane.board()).requestFocus();
        // Keys can come before the board is first drawn, and the keyboard cursor needs a view of some size.
        active.camera().resize((int) scene.getWidth(), (int) scene.getHeight(), 1);
        WindowSize.show(stage, preferences, later);
        later.add(() -> ScriptActions.register(scripts, actions, own -> {}));
        later.add(panel::fill);
        later.await(scene);
    }

    private Optional<Node> welcome(List<String> arguments) {
        return workspace.startedEmpty() && arguments.isEmpty() && !preferences.get(Setting.WELCOMED)
                ? Optional.of(actions.load(
                        new Welcome(active, workspace.boards(), learning::begin, preferences, jobs, toBoard)))
                : Optional.empty();
    }

    /** Returns the steps that build, out of sight, the parts that would be slow to open for the first time. */
    public List<Runnable> ahead() {
        return List.of(() -> palette().prepare(), () -> panel.prepare(Page.WORLD), () -> panel.prepare(Page.LEARN));
    }

    /** Comes to the front, and opens what a later launch asks for. */
    public void open(FolderOwner.Request request) {
        later.finish();
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
        workspace.opener().open(request);
    }

    private void quit() {
        workspace.quit(stage::close);
    }

    /** @param covered whether the welcome hides the tabs and the panel, so that they too can wait */
    private WindowLayout.Parts parts(boolean covered) {
        Function<Object, Node> middle = part -> covered ? later.part(() -> actions.load(part)) : actions.load(part);
        return new WindowLayout.Parts(
                new Menus(workspace.tabs(), workspace.opener(), preferences).bar(actions, later),
                actions.load(new Toolbar(
                        workspace.speed(), editing.pointer().tool(), learning.inTask(), learning.playLeads())),
                middle.apply(new TabBar(workspace.tabs(), actions)),
                learning.around(boardPane.root(), presentation.on()),
                footer(),
                later.part(() -> actions.load(new TimelinePane(active, preferences)), "timeline"),
                middle.apply(panel),
                later.part(() -> actions.load(statusBar), "status-bar"),
                noticeBar(),
                Nodes.builtWhen(ScriptBar.isWanted(scripts), () -> actions.load(new ScriptBar(scripts, active))),
                () -> new PerformanceCounters(active, drawMillis()),
                () -> actions.load(new PresentationBar(active, learning.playLeads())),
                overBoard);
    }

    /** Returns the footer. One of a single row is built after the first frame, since its height is known beforehand. */
    private Node footer() {
        Supplier<Node> footer =
                () -> actions.load(new Footer(active, editing, preferences, boardPane.showsLife(), learning.inTask()));
        boolean oneRow = active.inView().rule().states() == 2 && !preferences.get(Setting.EXPLAIN);
        return oneRow ? later.part(footer, "footer", "footer-bar", "button") : footer.get();
    }

    private Region noticeBar() {
        StackPane holder = Nodes.builtWhen(
                notices.showing().map(all -> !all.isEmpty()), () -> actions.load(new NoticeBar(notices)));
        Nodes.showWhen(holder, statusBar.showsCounters());
        return holder;
    }

    private void defineActions() {
        Pointer pointer = editing.pointer();
        FloatingPaste paste = editing.paste();
        ClipboardTransfer clipboard = workspace.clipboard();
        actions.add(RunActions.ofTime(active, dialogs));
        actions.add(RunActions.ofPace(workspace.speed()));
        actions.add(RunActions.ofBoards(workspace.boards(), active));
        actions.add(List.of(RunActions.stop(workspace::stop)));

        actions.add(BuildActions.ofSelection(active, editing.selectionEdits()));
        actions.add(new EditActions(active, editing, clipboard, preferences, notices, actions).all());

        actions.add(BuildActions.ofWords(editing, dialogs));
        actions.add(BuildActions.ofOutcome(paste, editing.preview(), preferences));

        actions.add(StateActions.of(active, pointer, clipboard));
        actions.add(StateActions.ofRule(preferences, this::typeRule, () -> panel.enter(Page.TABLE)));
        actions.add(ViewActions.of(active, pointer, preferences));
        actions.add(LibraryActions.of(workspace.library()));
        actions.add(pages.actions());
        actions.add(WindowActions.ofLayout(stage, preferences, presentation.on()));

        actions.add(PlaceActions.of(active, workspace.places(), dialogs, preferences));
        actions.add(
                List.of(new Action("palette", "Find a command…", () -> palette().open())
                        .icon(Feather.SEARCH)
                        .hint("Find any command, setting, rule, pattern or tab by a few letters")
                        .keys("Shortcut+P", "Shortcut+Shift+P")));
        actions.add(TabActions.of(workspace.tabs(), workspace.tabCommands()));
        actions.add(ScriptActions.of(scripts, workspace.desktop().choosers(), panel));
        ScriptActions.leaveBoardTo(scripts, actions);
        actions.add(FileActions.ofFiles(workspace, this::quit));
    }

    private void typeRule() {
        presentation.on().set(false);
        statusBar.typeRule();
    }

    private CommandPalette palette() {
        if (palette == null) {
            palette = new CommandPalette(new Findings(workspace, actions), overBoard, toBoard);
        }
        return palette;
    }

    private String title() {
        RecoverySlot front = active.get().slot();
        return front.name() + (front.title().modified() ? "*" : "") + " – Life Studio";
    }
}
