package org.lifestudio.ui.window;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.ArrowKeys;
import org.lifestudio.ui.action.BuildActions;
import org.lifestudio.ui.action.EditActions;
import org.lifestudio.ui.action.FileActions;
import org.lifestudio.ui.action.Keyboard;
import org.lifestudio.ui.action.RunActions;
import org.lifestudio.ui.action.StateActions;
import org.lifestudio.ui.action.ViewActions;
import org.lifestudio.ui.action.WindowActions;
import org.lifestudio.ui.board.BoardPane;
import org.lifestudio.ui.collision.CollisionSection;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.document.Speed;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.OutcomePreview;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.edit.Readouts;
import org.lifestudio.ui.edit.SelectionEdits;
import org.lifestudio.ui.edit.TaskLimit;
import org.lifestudio.ui.export.ExportPanel;
import org.lifestudio.ui.export.Exports;
import org.lifestudio.ui.file.ClipboardTransfer;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.file.PatternSaver;
import org.lifestudio.ui.footer.Footer;
import org.lifestudio.ui.help.AboutPanel;
import org.lifestudio.ui.help.HelpPanel;
import org.lifestudio.ui.inspect.InspectPanel;
import org.lifestudio.ui.learn.Learning;
import org.lifestudio.ui.library.LibraryPanel;
import org.lifestudio.ui.menu.Menus;
import org.lifestudio.ui.notes.NotesPanel;
import org.lifestudio.ui.panel.Page;
import org.lifestudio.ui.panel.SidePanel;
import org.lifestudio.ui.parent.ParentSection;
import org.lifestudio.ui.parent.TextTool;
import org.lifestudio.ui.parts.BuildPanel;
import org.lifestudio.ui.parts.ExactTools;
import org.lifestudio.ui.parts.PartsTray;
import org.lifestudio.ui.presets.PresetGallery;
import org.lifestudio.ui.rule.RuleSection;
import org.lifestudio.ui.search.SearchPanel;
import org.lifestudio.ui.service.Desktop;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;
import org.lifestudio.ui.soup.SoupSection;
import org.lifestudio.ui.status.NoticeBar;
import org.lifestudio.ui.status.PerformanceCounters;
import org.lifestudio.ui.status.PresentationBar;
import org.lifestudio.ui.status.StatusBar;
import org.lifestudio.ui.tabs.TabStrip;
import org.lifestudio.ui.timeline.TimelinePane;
import org.lifestudio.ui.toolbar.Toolbar;
import org.lifestudio.ui.welcome.Welcome;
import org.lifestudio.ui.world.WorldPanel;

/** Makes the parts of the window, and gives each what it uses. {@link WindowLayout} puts them in their places. */
public final class MainWindow {
    private final Stage stage;
    private final OpenDocuments documents;
    private final ActiveDocument active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final Desktop desktop;
    private final DataDirectory home;
    private final Dialogs dialogs;
    private final Pointer pointer;
    private final TaskLimit taskLimit;
    private final FloatingPaste paste;
    private final OutcomePreview preview;
    private final Readouts readouts;
    private final SelectionEdits selectionEdits;
    private final PartsTray tray;
    private final Speed speed;
    private final NewBoards boards;
    private final PatternOpener opener;
    private final PatternSaver saver;
    private final Exports exports;
    private final Quitting quitting;
    private final Actions actions = new Actions();
    private final BoardPane boardPane;
    private final InspectPanel inspectPanel;
    private final ExportPanel exportPanel;
    private final BuildPanel buildPanel;
    private final SidePanel panel;
    private final Presentation presentation;
    private final Learning learning;

    public MainWindow(
            Stage stage,
            OpenDocuments documents,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            Desktop desktop,
            DataDirectory home,
            RuleSearch rules,
            LastSave lastSave) {
        this.stage = stage;
        this.documents = documents;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.desktop = desktop;
        this.home = home;
        active = documents.active();
        dialogs = new Dialogs(stage);
        pointer = new Pointer(active);
        taskLimit = new TaskLimit(notices);
        paste = new FloatingPaste(active, pointer, taskLimit, jobs, notices);
        preview = new OutcomePreview(active, pointer, paste, taskLimit, preferences, jobs, notices);
        readouts = new Readouts(active, pointer, paste, jobs);
        selectionEdits = new SelectionEdits(active, taskLimit, jobs, notices);
        speed = new Speed(active, preferences);
        boards = new NewBoards(documents, preferences, notices);
        opener = new PatternOpener(documents, rules, preferences, jobs, notices, desktop.choosers(), dialogs);
        saver = new PatternSaver(opener, preferences, jobs, notices, desktop.choosers(), dialogs);
        exports = new Exports(active, preferences, jobs, notices, desktop.choosers());
        quitting = new Quitting(stage, lastSave, documents, saver, dialogs, notices);
        boardPane = new BoardPane(active, pointer, paste, preview, preferences, jobs, notices);
        inspectPanel = new InspectPanel(active, pointer, preferences, jobs, notices);
        exportPanel = new ExportPanel(active, exports, jobs, notices);
        tray = new PartsTray(home.parts(), opener, paste, jobs, notices);
        buildPanel = buildPanel();
        panel = new SidePanel(
                preferences,
                active.follow(Document::description)
                        .map(notes -> !notes.comments().isEmpty()),
                this::build);
        presentation = new Presentation(stage, panel.page());
        learning = new Learning(
                documents,
                opener,
                pointer,
                panel,
                actions,
                preferences,
                jobs,
                notices,
                desktop,
                dialogs,
                home,
                boardPane.board()::requestFocus);
        taskLimit.applies().bind(learning.inTask());
        defineActions();
    }

    public Pointer pointer() {
        return pointer;
    }

    public FloatingPaste paste() {
        return paste;
    }

    public ReadOnlyDoubleProperty drawMillis() {
        return boardPane.drawMillis();
    }

    public void show(List<String> arguments, boolean firstLaunch) {
        arguments.forEach(opener::openArgument);
        Styles.postpone();
        WindowLayout layout = new WindowLayout(parts(), preferences, presentation.on(), learning.inTask());
        Scene scene = Styles.scene(actions.load(layout), preferences);
        Keyboard.install(scene, actions, new ArrowKeys(active, pointer, paste), boardPane.board());
        opener.acceptDrops(scene.getRoot());
        stage.setOnCloseRequest(event -> {
            event.consume();
            quitting.quit();
        });
        stage.setScene(scene);
        stage.getIcons().setAll(Styles.icon());
        stage.titleProperty().bind(active.watch(now -> title(now.origin())));
        boardPane.board().requestFocus();
        if (firstLaunch) {
            layout.cover(actions.load(
                    new Welcome(active, boards, learning::begin, preferences, jobs, boardPane.board()::requestFocus)));
        }
        WindowSize.show(stage, preferences);
    }

    /** Opens a file that the system hands to the running app. */
    public void open(Path file) {
        opener.open(file);
    }

    private WindowLayout.Parts parts() {
        return new WindowLayout.Parts(
                actions.load(new Menus(documents, opener, preferences)),
                actions.load(new Toolbar(speed)),
                actions.load(new TabStrip(documents)),
                learning.around(boardPane.root()),
                actions.load(new Footer(
                        active, pointer, paste, preview, preferences, boardPane.showsLife(), learning.inTask())),
                actions.load(new TimelinePane(active, preferences)),
                actions.load(panel),
                actions.load(new StatusBar(active, pointer, readouts, jobs)),
                (Region) actions.load(new NoticeBar(notices)),
                new PerformanceCounters(active, drawMillis()),
                actions.load(new PresentationBar(active)));
    }

    private Node build(Page page) {
        Runnable toBoard = boardPane.board()::requestFocus;
        return switch (page) {
            case LEARN -> learning.page();
            case WORLD ->
                actions.load(new WorldPanel(
                        active,
                        speed,
                        preferences,
                        notices,
                        actions,
                        dialogs,
                        new RuleSection(active, opener, preferences, jobs, notices)));
            case LIBRARY ->
                actions.load(new LibraryPanel(
                        boards, opener, paste, preferences, jobs, notices, desktop.choosers(), toBoard));
            case INSPECT -> actions.load(inspectPanel);
            case SEARCH -> actions.load(new SearchPanel(this::build));
            case NOTES -> actions.load(new NotesPanel(active));
            case HELP -> actions.load(new HelpPanel(preferences, jobs, actions));
            case BUILD -> actions.load(buildPanel);
            case PRESETS -> new PresetGallery(boards, preferences, jobs, notices);
            case EXPORT -> actions.load(exportPanel);
            case ABOUT -> actions.load(new AboutPanel(desktop.browser(), preferences, jobs, notices));
        };
    }

    private Node build(SearchPanel.Section section) {
        return actions.load(
                switch (section) {
                    case SOUPS ->
                        new SoupSection(
                                active,
                                opener,
                                preferences,
                                jobs,
                                notices,
                                desktop.choosers(),
                                dialogs,
                                home.searches());
                    case COLLISIONS -> new CollisionSection(active, opener, paste, preferences, jobs);
                    case PARENTS ->
                        new ParentSection(active, opener, paste, preferences, jobs, notices, desktop.choosers());
                });
    }

    private BuildPanel buildPanel() {
        ExactTools tools = new ExactTools(active, paste, selectionEdits, readouts, notices);
        return new BuildPanel(
                active,
                paste,
                tray,
                preferences,
                jobs,
                () -> actions.load(tools),
                desktop.browser(),
                boardPane.board()::requestFocus);
    }

    private void defineActions() {
        ClipboardTransfer clipboard = new ClipboardTransfer(active, paste, opener, jobs, notices, tray::keepCopy);
        actions.add("Run", RunActions.ofTime(active, dialogs));
        actions.add("Run", RunActions.ofPace(speed));
        actions.add("Run", RunActions.ofBoards(boards));
        actions.add("Run", List.of(RunActions.stop(active, pointer, paste, jobs)));
        actions.add(
                "Run",
                ViewActions.ofQuestions(
                        () -> on(Page.INSPECT, inspectPanel::identify),
                        () -> on(Page.INSPECT, inspectPanel::takeCensus)));
        actions.add("Edit", BuildActions.ofSelection(active, selectionEdits));
        actions.add("Edit", new EditActions(active, pointer, paste, clipboard, preferences, notices).all());
        actions.add("Edit", List.of(TextTool.action(paste, dialogs)));
        actions.add("Edit", BuildActions.ofOutcome(paste, preview, preferences));
        actions.add(
                "Edit",
                BuildActions.ofPage(
                        panel,
                        paste,
                        () -> on(Page.BUILD, buildPanel::askForName),
                        () -> on(Page.BUILD, buildPanel::showTools)));
        actions.add("Edit", StateActions.of(active, pointer, clipboard));
        actions.add("Learn", learning.actions());
        actions.add("View", ViewActions.of(active, pointer, preferences));
        actions.add("View", WindowActions.ofPanel(panel));
        actions.add("View", WindowActions.ofLayout(stage, preferences, presentation.on()));
        actions.add("File", FileActions.ofTabs(documents));
        actions.add("File", FileActions.ofFiles(active, opener, saver, clipboard, quitting::quit));
        actions.add("File", FileActions.ofExports(exports, format -> on(Page.EXPORT, () -> exportPanel.start(format))));
    }

    private void on(Page page, Runnable work) {
        presentation.on().set(false);
        panel.show(page);
        work.run();
    }

    private static String title(Origin origin) {
        return origin.name() + (origin.modified() ? "*" : "") + " – Life Studio";
    }
}
