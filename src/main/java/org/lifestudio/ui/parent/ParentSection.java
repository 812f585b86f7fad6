package org.lifestudio.ui.parent;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.library.CellFont;
import org.lifestudio.search.parent.ParentAnswer;
import org.lifestudio.search.parent.ParentAnswer.Found;
import org.lifestudio.search.parent.ParentAnswer.NotFound;
import org.lifestudio.search.parent.ParentQuestion;
import org.lifestudio.search.parent.ParentSearch;
import org.lifestudio.search.parent.Pins;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.picture.MovingPicture;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Asks what could have come before the board, the selection or a word. It works on a copy, so the board may run on. */
public final class ParentSection {
    /** One generation back, a word can often still be made out. */
    private static final long GENERATIONS_FOR_A_WORD = 2;

    private record Outcome(ParentsFound before, ParentAnswer answer) {}

    private final ActiveDocument active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final ParentExports exports;
    private final ObjectProperty<Long> generations = new SimpleObjectProperty<>(1L);
    private final ObjectProperty<Long> margin = new SimpleObjectProperty<>(0L);
    private final ObjectProperty<Long> seconds = new SimpleObjectProperty<>((long) ParentSearch.DEFAULT_SECONDS);
    private final ObjectProperty<Pins> pins = new SimpleObjectProperty<>(Pins.NONE);
    private final ObjectProperty<Optional<ParentsFound>> found = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Jobs.Job>> searching = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private ToggleButton parentOfBoard;

    @FXML
    private ToggleButton parentOfSelection;

    @FXML
    private ToggleButton parentOfName;

    @FXML
    private TextField parentName;

    @FXML
    private NumberField parentGenerations;

    @FXML
    private NumberField parentMargin;

    @FXML
    private NumberField parentSeconds;

    @FXML
    private Button findParent;

    @FXML
    private Label whyNoParent;

    @FXML
    private Label parentAnswer;

    @FXML
    private VBox parentResult;

    @FXML
    private Button openParent;

    @FXML
    private Button pasteParent;

    @FXML
    private Button saveParentGif;

    @FXML
    private Button anotherParent;

    @FXML
    private Button smallerParent;

    @FXML
    private VBox pinning;

    @FXML
    private Region pinnedAliveKey;

    @FXML
    private Region pinnedDeadKey;

    @FXML
    private Label pinnedAlive;

    @FXML
    private Label pinnedDead;

    @FXML
    private Button pinSelection;

    @FXML
    private Button clearPins;

    public ParentSection(
            ActiveDocument active,
            PatternOpener opener,
            FloatingPaste paste,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers) {
        this.active = active;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        exports = new ParentExports(opener, paste, preferences, jobs, notices, choosers);
    }

    @FXML
    void initialize() {
        setUpQuestion();
        setUpResult();
        setUpPins();
        // Esc and the status bar stop a job too, and then it delivers nothing.
        jobs.running().subscribe(() -> {
            if (searching.get().filter(job -> !jobs.running().contains(job)).isPresent()) {
                finish("Stopped.");
            }
        });
        searching.subscribe(job -> findParent.setText(job.isPresent() ? "Stop" : "Find a parent"));
        searching.subscribe(job -> findParent.setAccessibleText(findParent.getText()));
        Stream.of(
                        searching,
                        active.follow(Document::rule),
                        active.hasSelection(),
                        parentOfBoard.getToggleGroup().selectedToggleProperty())
                .forEach(input -> input.subscribe(now -> showWhetherPossible()));
    }

    private void setUpQuestion() {
        offer(parentOfBoard, "Find what could have come before the whole board");
        offer(parentOfSelection, "Find what could have come before the selected cells, on their own");
        offer(parentOfName, "Make a board that turns into a name, or any other word");
        Nodes.describe(parentName, "Name", "The word that the board will turn into");
        Nodes.describe(findParent, "Find a parent", "Start the search, or stop it");
        Nodes.showWhen(parentName, parentOfName.selectedProperty());
        parentName.setOnAction(event -> findFirst());
        parentOfName.selectedProperty().subscribe((was, chosen) -> {
            generations.set(chosen ? GENERATIONS_FOR_A_WORD : 1);
            if (chosen) {
                parentName.requestFocus();
            }
        });
        parentGenerations.setUp(
                NumberField.Range.of("Generations back", 1, ParentQuestion.MAX_GENERATIONS),
                generations,
                notices::problem);
        parentMargin.setUp(
                NumberField.Range.of("How far the parent may reach beyond the pattern", 0, ParentQuestion.MAX_MARGIN)
                        .orBlank(),
                margin,
                notices::problem);
        parentSeconds.setUp(
                NumberField.Range.of("The time limit in seconds", 1, ParentSearch.MAX_SECONDS),
                seconds,
                notices::problem);
        generations.subscribe(
                back -> parentMargin.setPromptText(String.valueOf(ParentQuestion.defaultMargin(back.intValue()))));
        findParent.setOnAction(event -> searching.get().ifPresentOrElse(Jobs.Job::cancel, this::findFirst));
    }

    private static void offer(ToggleButton subject, String tooltip) {
        Nodes.describe(subject, subject.getText(), tooltip);
        subject.setOnAction(event -> subject.setSelected(true));
    }

    private void setUpResult() {
        actOnParent(openParent, "Open the parent in a tab", exports::open);
        actOnParent(pasteParent, "Pick the parent up, to place it on this board", exports::paste);
        actOnParent(saveParentGif, "Save an animation of the parent turning into the pattern", exports::saveGif);
        actOnParent(
                anotherParent,
                "Find a different parent that keeps the pins",
                now -> findMore(now, "other parent", search -> search.another(now.patterns())));
        actOnParent(
                smallerParent,
                "Find a parent with fewer cells that keeps the pins",
                now -> findMore(
                        now,
                        "parent with fewer cells",
                        search -> search.fewer(now.shown().parent().pattern())));
        MovingPicture picture = new MovingPicture(preferences, jobs, "parent-picture");
        picture.setAccessibleText("The parent, turning into the pattern");
        parentResult.getChildren().add(0, picture);
        Nodes.showWhen(parentResult, found.map(Optional::isPresent));
        found.subscribe(maybe -> maybe.ifPresent(now -> now.playIn(picture)));
    }

    private void setUpPins() {
        actOnParent(pinSelection, "Pin the cells that are selected on the board, as they are now", this::pinSelection);
        actOnParent(clearPins, "Take out every pin", now -> pins.set(Pins.NONE));
        pinSelection.disableProperty().bind(active.hasSelection().map(exists -> !exists));
        clearPins.disableProperty().bind(pins.map(now -> now.count() == 0));
        pinnedAlive.textProperty().bind(pins.map(now -> Counts.exact(now.alive().count()) + " pinned alive"));
        pinnedDead.textProperty().bind(pins.map(now -> Counts.exact(now.dead().count()) + " pinned dead"));
        preferences.property(Setting.THEME).subscribe(theme -> {
            Nodes.fill(pinnedAliveKey, theme.palette().born());
            Nodes.fill(pinnedDeadKey, theme.palette().dying());
        });
        PinPicture picture = new PinPicture(preferences, pins);
        pinning.getChildren().add(1, picture);
        found.subscribe(now -> now.ifPresent(picture::show));
    }

    private void actOnParent(Button button, String tooltip, Consumer<ParentsFound> action) {
        Nodes.describe(button, button.getText(), tooltip);
        button.setOnAction(event -> found.get().ifPresent(action));
    }

    private void showWhetherPossible() {
        Optional<String> refusal = whyNot();
        whyNoParent.setText(refusal.orElse(""));
        Nodes.show(whyNoParent, refusal.isPresent());
        findParent.setDisable(refusal.isPresent() && searching.get().isEmpty());
    }

    private Optional<String> whyNot() {
        return parentOfSelection.isSelected() && active.selection().isEmpty()
                ? Optional.of("Select some cells on the board first.")
                : ParentQuestion.whyNot(active.get().rule().getValue());
    }

    private void findFirst() {
        if (whyNot().isPresent()) {
            return;
        }
        String word = parentName.getText().strip();
        String name = active.get().origin().name();
        String subject = parentOfSelection.isSelected()
                ? "the selection"
                : "“" + (parentOfName.isSelected() ? word : name) + "”";
        UnaryOperator<World> part = parentOfName.isSelected()
                ? world -> World.of(
                        world.unmarked().rule(),
                        Topology.PLANE,
                        CellFont.write(word).centred())
                : parentOfSelection.isSelected() ? active.selection().extractor() : world -> world;
        CompletionStage<Snapshot> asked = active.controller().current();
        int back = generations.get().intValue();
        int room = margin.get() == 0
                ? ParentQuestion.defaultMargin(back)
                : margin.get().intValue();
        found.set(Optional.empty());
        pins.set(Pins.NONE);
        start("parent", ParentSearch::first, () -> {
            World target = part.apply(Jobs.await(asked).world());
            if (target.alive().isEmpty()) {
                throw new LifeException("There are no live cells to find a parent of.");
            }
            ParentQuestion question = new ParentQuestion(target, back, room, Pins.NONE);
            String when =
                    target.generation().signum() == 0 ? "" : " of generation " + Counts.brief(target.generation());
            return new ParentsFound(subject + when, question, question.area(), List.of());
        });
    }

    private void findMore(ParentsFound now, String sought, Function<ParentSearch, ParentAnswer> request) {
        ParentQuestion pinned = now.question().with(pins.get());
        start(sought, request, () -> new ParentsFound(now.subject(), pinned, now.area(), now.all()));
    }

    /** The supplier runs in the background too. */
    private void start(String sought, Function<ParentSearch, ParentAnswer> request, Supplier<ParentsFound> soFar) {
        searching.get().ifPresent(Jobs.Job::cancel);
        Duration limit = Duration.ofSeconds(seconds.get());
        parentAnswer.setText("Searching, for up to " + Counts.of(seconds.get(), "second") + "…");
        searching.set(Optional.of(jobs.run(
                "Seeking a parent",
                progress -> {
                    ParentsFound before = soFar.get();
                    return new Outcome(
                            before,
                            request.apply(
                                    new ParentSearch(before.question(), limit, HeapShare.ANALYSIS.bytes(), progress)));
                },
                outcome -> show(outcome, sought),
                this::finish)));
    }

    private void show(Outcome outcome, String sought) {
        if (outcome.answer instanceof Found parent) {
            ParentsFound now = outcome.before.with(parent);
            found.set(Optional.of(now));
            finish(now.sentence());
        } else {
            finish(ParentWording.of((NotFound) outcome.answer, sought, outcome.before.question()));
        }
    }

    private void finish(String sentence) {
        searching.set(Optional.empty());
        parentAnswer.setText(sentence);
    }

    private void pinSelection(ParentsFound now) {
        Pattern selected = now.area().intersection(active.selection().area());
        if (selected.isEmpty()) {
            notices.tell("The selection lies outside the parent and its margin, so nothing was pinned.");
        } else {
            CompletionStage<Snapshot> asked = active.controller().current();
            jobs.run(
                    "Pinning",
                    progress -> selected.intersection(Jobs.await(asked).world().alive()),
                    cells -> pins.set(pins.get().with(selected, cells)));
        }
    }
}
