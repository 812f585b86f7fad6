package org.lifestudio.ui.soup;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.search.soup.SearchFolder;
import org.lifestudio.search.soup.SearchFolder.KeptSearch;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupJson;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Searches soups for objects. It opens on the latest search, paused where it had got to. */
public final class SoupSection {
    private static final FileChoosers.FileType REPORTS = new FileChoosers.FileType("Soup searches", List.of("json"));
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int MOST_LISTED = 50;

    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private final Dialogs dialogs;
    private final SearchFolder folder;
    private final CurrentSearch search;
    private final SoupForm form;
    private final SoupTable table;
    private final BooleanProperty settingUp = new SimpleBooleanProperty(true);
    private final EventHandler<WindowEvent> quitting;

    /** One core is left for the board and for drawing. */
    private int threads = Math.max(1, CORES - 1);

    @FXML
    private VBox page;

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

    public SoupSection(
            ActiveDocument active,
            PatternOpener opener,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            Dialogs dialogs,
            Path folder) {
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
        this.dialogs = dialogs;
        this.folder = new SearchFolder(folder);
        search = new CurrentSearch(this.folder, jobs, notices);
        form = new SoupForm(active, notices);
        table = new SoupTable(search.census(), new SoupOpener(active, opener, jobs, notices), preferences, notices);
        quitting = event -> search.pause();
    }

    @FXML
    void initialize() {
        Actions none = new Actions();
        setUp.getChildren().add(none.load(form));
        results.getChildren().add(none.load(table));
        Nodes.describe(
                newSearch,
                "New search",
                "Choose another rule or symmetry. This search is kept under Earlier searches.");
        Nodes.describe(backToSearch, "Back to the search", "Go back to the last search");
        Nodes.describe(searchFiles, "Saved searches", "Save this search, or open another");
        soupThreads.setUp(NumberField.Range.of("Threads", 1, CORES), this::useThreads, notices::problem);
        soupThreads.show(threads);
        Stream.of(settingUp, search.running(), search.census()).forEach(part -> part.subscribe(this::update));
        page.sceneProperty().flatMap(Scene::windowProperty).subscribe(window -> {
            if (window != null) {
                window.addEventHandler(WindowEvent.WINDOW_HIDING, quitting);
            }
        });
        update();
        jobs.quietly(progress -> folder.latest(1, notices::problem), this::restore, notices::problem);
    }

    @FXML
    void startOrPause() {
        if (settingUp.get()) {
            start();
        } else if (search.running().getValue()) {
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
        choosers.chooseToSave("Save the search", "soups", List.of(REPORTS)).ifPresent(file -> {
            SoupCensus census = search.census().getValue();
            jobs.save(
                    "Saving the search",
                    progress -> {
                        SoupJson.save(census, file);
                        return file;
                    },
                    saved -> notices.tell("Saved the search as " + saved.getFileName() + "."));
        });
    }

    /** Several reports are totalled. The search goes on in a file of its own, so they stay as they are. */
    @FXML
    void open() {
        List<Path> files = choosers.chooseSeveral("Open a search, or its parts", REPORTS);
        if (!files.isEmpty()) {
            jobs.open(
                    "Opening the search",
                    progress -> files.stream()
                            .map(SoupJson::read)
                            .reduce(SoupCensus::plus)
                            .orElseThrow(),
                    census -> show(folder.adopt(census)));
        }
    }

    @FXML
    void chooseEarlier() {
        search.pause();
        jobs.save("Listing the searches", progress -> folder.latest(MOST_LISTED, notices::problem), kept -> {
            if (kept.isEmpty()) {
                notices.tell("There has been no search yet.");
            } else {
                dialogs.askWhich(
                        "Earlier searches",
                        "The latest is first. Which one?",
                        kept,
                        each -> Counts.of(each.census().soups(), "soup") + ", "
                                + each.census().series(),
                        this::show);
            }
        });
    }

    private void start() {
        try {
            show(folder.adopt(form.start()));
            search.resume(threads);
        } catch (LifeException refusal) {
            warn(Optional.of(refusal.getMessage()));
        }
    }

    private void restore(List<KeptSearch> latest) {
        if (search.census().getValue() == null) {
            latest.forEach(this::show);
        }
    }

    private void show(KeptSearch kept) {
        search.replace(kept);
        settingUp.set(false);
    }

    private void useThreads(long chosen) {
        threads = (int) chosen;
        if (search.running().getValue()) {
            search.resume(threads);
        }
    }

    private void update() {
        SoupCensus census = search.census().getValue();
        boolean inForm = settingUp.get();
        Nodes.show(setUp, inForm);
        Nodes.show(results, !inForm);
        Nodes.show(newSearch, !inForm);
        Nodes.show(backToSearch, inForm && census != null);
        saveSearch.setDisable(census == null);
        if (inForm) {
            offer("Start", "Run soups until you pause");
        } else if (search.running().getValue()) {
            offer("Pause", "Stop for now. Nothing is lost.");
        } else {
            offer("Resume", "Go on with the next soup");
        }
        warn(
                inForm || census == null
                        ? Optional.empty()
                        : census.explosion().map(why -> why + " Try another rule, or resume to go on slowly."));
        if (census != null) {
            summarise(census);
        }
    }

    private void summarise(SoupCensus census) {
        long speed = Math.round(search.soupsPerSecond());
        String state = search.running().getValue()
                ? ", " + (speed == 0 ? "running" : Counts.exact(speed) + " a second")
                : ", paused";
        soupCount.setText(Counts.of(census.soups(), "soup") + state);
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
