package org.lifestudio.ui.frame;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.BuildActions;
import org.lifestudio.ui.action.Dialogs;
import org.lifestudio.ui.action.FileActions;
import org.lifestudio.ui.action.ViewActions;
import org.lifestudio.ui.action.WindowActions;
import org.lifestudio.ui.page.ExportPanel;
import org.lifestudio.ui.page.InspectPanel;
import org.lifestudio.ui.page.NotesPanel;
import org.lifestudio.ui.page.Page;
import org.lifestudio.ui.page.SidePanel;
import org.lifestudio.ui.page.help.AboutPanel;
import org.lifestudio.ui.page.help.HelpPanel;
import org.lifestudio.ui.page.help.KeysPanel;
import org.lifestudio.ui.page.learn.Learning;
import org.lifestudio.ui.page.library.BuildPanel;
import org.lifestudio.ui.page.library.ExactTools;
import org.lifestudio.ui.page.library.LibraryPanel;
import org.lifestudio.ui.page.library.PresetGallery;
import org.lifestudio.ui.page.library.ScriptsPanel;
import org.lifestudio.ui.page.search.CatalystSection;
import org.lifestudio.ui.page.search.CollisionSection;
import org.lifestudio.ui.page.search.ParentSection;
import org.lifestudio.ui.page.search.SearchPanel;
import org.lifestudio.ui.page.search.SoupSection;
import org.lifestudio.ui.page.search.SynthesisSection;
import org.lifestudio.ui.page.world.RuleSection;
import org.lifestudio.ui.page.world.TablePanel;
import org.lifestudio.ui.page.world.WorldPanel;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.inspect.Inspector;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.script.Scripts;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;

/** Builds the pages of the side panel, and defines the actions that open a page to do something in it. */
final class Pages {
    private final Workspace workspace;
    private final Actions actions;
    private final Dialogs dialogs;
    private final Scripts scripts;
    private final Runnable toBoard;
    private final SidePanel panel;
    private final Learning learning;
    private final Inspector inspector;
    private final ExportPanel exportPanel;
    private final BuildPanel buildPanel;

    Pages(Workspace workspace, Actions actions, Dialogs dialogs, Scripts scripts, Runnable toBoard) {
        this.workspace = workspace;
        this.actions = actions;
        this.dialogs = dialogs;
        this.scripts = scripts;
        this.toBoard = toBoard;
        ActiveTab active = workspace.active();
        Editing editing = workspace.editing();
        Notices notices = workspace.notices();
        inspector =
                new Inspector(active, editing.pointer(), workspace.desktop().clipboard(), workspace.jobs(), notices);
        exportPanel = new ExportPanel(active, workspace.exports(), workspace.jobs(), notices);
        buildPanel = new BuildPanel(workspace, () -> actions.load(new ExactTools(active, editing, notices)), toBoard);
        panel = new SidePanel(
                workspace.preferences(),
                active.follow(Tab::description).map(notes -> !notes.comments().isEmpty()),
                this::build);
        learning = new Learning(workspace, panel, actions, toBoard);
        scripts.needsConsole().onChange((was, needed) -> {
            if (needed) {
                panel.show(Page.SCRIPTS);
            }
        });
    }

    SidePanel panel() {
        return panel;
    }

    Learning learning() {
        return learning;
    }

    List<Action> actions() {
        return Stream.of(
                        ViewActions.ofQuestions(
                                () -> on(Page.INSPECT, inspector::identify),
                                () -> on(Page.INSPECT, inspector::takeCensus)),
                        BuildActions.ofPage(
                                panel,
                                workspace.editing().paste(),
                                () -> on(Page.BUILD, buildPanel::askForName),
                                () -> on(Page.BUILD, buildPanel::showTools)),
                        learning.actions(),
                        WindowActions.ofPanel(panel),
                        WindowActions.ofSettings(panel, workspace.preferences()),
                        FileActions.ofExports(workspace.exports(), format -> {
                            panel.enter(Page.EXPORT);
                            exportPanel.start(format);
                        }))
                .flatMap(List::stream)
                .toList();
    }

    private void on(Page page, Runnable work) {
        panel.show(page);
        work.run();
    }

    private Node build(Page page) {
        ActiveTab active = workspace.active();
        Preferences preferences = workspace.preferences();
        Jobs jobs = workspace.jobs();
        Notices notices = workspace.notices();
        return switch (page) {
            case LEARN -> learning.page();
            case KEYS -> actions.load(new KeysPanel(actions, dialogs, notices));
            case SCRIPTS ->
                actions.load(new ScriptsPanel(
                        scripts, workspace, actions, script -> dialogs.askKey(script, actions.keymap()), toBoard));
            case MARKS -> learning.marksPage();
            case WORLD ->
                actions.load(new WorldPanel(
                        active,
                        workspace.speed(),
                        preferences,
                        notices,
                        actions,
                        dialogs,
                        new RuleSection(active, workspace.opener(), preferences, jobs, notices)));
            case TABLE -> actions.load(new TablePanel(workspace.ruleTables()));
            case LIBRARY -> actions.load(new LibraryPanel(workspace, toBoard));
            case INSPECT -> actions.load(new InspectPanel(inspector, active, preferences));
            case SEARCH -> actions.load(new SearchPanel(this::build));
            case NOTES -> actions.load(new NotesPanel(active, panel.width()));
            case HELP -> actions.load(new HelpPanel(preferences, jobs, actions));
            case BUILD -> actions.load(buildPanel);
            case PRESETS -> new PresetGallery(workspace.library(), preferences, jobs);
            case EXPORT -> actions.load(exportPanel);
            case ABOUT -> actions.load(new AboutPanel(workspace.desktop().browser(), preferences, jobs, notices));
        };
    }

    private Node build(SearchPanel.Section section) {
        return actions.load(
                switch (section) {
                    case SOUPS -> new SoupSection(workspace, actions);
                    case COLLISIONS -> new CollisionSection(workspace, toBoard);
                    case CATALYSTS -> new CatalystSection(workspace, toBoard);
                    case SYNTHESES -> new SynthesisSection(workspace, toBoard);
                    case PARENTS -> new ParentSection(workspace);
                });
    }
}
