package org.lifestudio.ui.page.search;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.search.CurrentSearch;
import org.lifestudio.workspace.search.SoupOpener;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The Soups section of the Search page. It opens on the latest search, paused where it had got to. */
public final class SoupSection {

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Notices notices;
    private final CurrentSearch search;
    private final Actions actions;
    private final SoupForm form;
    private final SoupTable table;
    private final Variable<Boolean> settingUp = new Variable<>(true);

    /** By default, the search leaves one core for the board and for drawing. */
    private int threads = Math.max(1, CORES - 1);

    @FXML
    private VBox setUp;

    @FXML
    private VBox results;

    @FXML
    private Button runSoups;

    @FXML
    private Button backToSearch;

    @FXML
    private Button newSearch;

    @FXML
    private MenuButton searchFiles;

    @FXML
    private MenuItem saveSearch;

    @FXML
    private NumberField soupThreads;

    @FXML
    private Label soupCount;

    @FXML
    private Label soupSeries;

    @FXML
    private Label soupWarning;

    public SoupSection(Workspace workspace, Actions actions) {
        this.actions = actions;
        notices = workspace.notices();
        search = workspace.soups();
        form = new SoupForm(workspace.active(), notices);
        SoupOpener opener =
                new SoupOpener(workspace.tabs(), workspace.desktop().clipboard(), workspace.jobs(), notices);
        table = new SoupTable(search.census(), opener, workspace.preferences());
    }

    @FXML
    void initialize() {

        setUp.getChildren().add(actions.load(form));
        results.getChildren().add(actions.load(table));
        Nodes.describe(
                newSearch,
                "New search",
                "Choose another rule or symmetry. This search is kept under Earlier searches.");
        Nodes.describe(backToSearch, "Back to the search", "Go back to the last search");
        Nodes.describe(searchFiles, "Saved searches", "Save this search, or open another");
        soupThreads.setUp(NumberField.Range.of("Threads", 1, CORES), this::useThreads, notices::problem);
        soupThreads.show(threads);
        Value.onAnyChange(this::update, settingUp, search.running(), search.census(), form.whyNot());
        search.file().onChange(() -> settingUp.set(false));

        update();
        search.showLatest();
    }

    @FXML
    void startOrPause() {
        if (settingUp.get()) {
            start();
        } else if (search.running().get()) {
            search.pause();
        } else {
            search.resume(threads);
        }
    }

    @FXML
    void switchView() {
        search.pause();
        settingUp.set(!settingUp.get());
    }

    @FXML
    void save() {
        search.chooseAndSave();
    }

    @FXML
    void open() {
        search.chooseAndOpen();
    }

    @FXML
    void chooseEarlier() {
        search.chooseEarlier(() -> settingUp.set(false));
    }

    private void start() {
        try {
            search.start(form.start(), threads);
        } catch (LifeException refusal) {
            warn(Optional.of(refusal.getMessage()));
        }
    }

    private void useThreads(long chosen) {
        threads = (int) chosen;
        if (search.running().get()) {
            search.resume(threads);
        }
    }

    private void update() {
        SoupCensus census = search.census().get().orElse(null);
        boolean inForm = settingUp.get();
        Nodes.show(setUp, inForm);
        Nodes.show(results, !inForm);
        Nodes.show(newSearch, !inForm);
        Nodes.show(backToSearch, inForm && census != null);
        saveSearch.setDisable(census == null);
        if (inForm) {
            offer("Start", "Run soups until you pause");
        } else if (search.running().get()) {
            offer("Pause", "Stop for now. Nothing is lost.");
        } else {
            offer("Resume", "Go on with the next soup");
        }
        warn(
                inForm || census == null
                        ? form.whyNot().get()
                        : census.explosion().map(why -> why + " Try another rule, or resume to go on slowly."));
        if (census != null) {
            summarise(census);
        }
    }

    private void summarise(SoupCensus census) {
        long speed = Math.round(search.soupsPerSecond());
        String activity = search.running().get()
                ? ", " + (speed == 0 ? "running" : Counts.exact(speed) + " a second")
                : ", paused";
        soupCount.setText(Counts.of(census.soups(), "soup") + activity);
        soupSeries.setText(Counts.of(census.objects(), "object") + ", "
                + Counts.exact(census.rows().size()) + " different; "
                + Counts.of(census.unsettled().count(), "soup") + " unsettled\n" + census.series());
    }

    private void offer(String label, String tooltip) {
        if (!label.equals(runSoups.getText())) {
            runSoups.setText(label);
            Nodes.describe(runSoups, label + " the search", tooltip);
        }
    }

    private void warn(Optional<String> warning) {
        soupWarning.setText(warning.orElse(""));
        Nodes.show(soupWarning, warning.isPresent());
    }
}
