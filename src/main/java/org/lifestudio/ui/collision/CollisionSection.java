package org.lifestudio.ui.collision;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.search.collision.Collision;
import org.lifestudio.search.collision.CollisionFilter;
import org.lifestudio.search.collision.CollisionSearch;
import org.lifestudio.search.collision.Reactant;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.ui.control.FittingLabel;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Preferences;

/** Lists the ways in which two objects can meet under the board's rule. It searches again whenever a choice changes. */
public final class CollisionSection {
    /** A filter, and how many collisions it lets through. */
    private record FilterChoice(CollisionFilter filter, int count) {
        String title() {
            return filter.title() + " (" + Counts.exact(count) + ")";
        }
    }

    private final ActiveDocument active;
    private final PatternOpener opener;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final CollisionSheet sheet;

    private @Nullable Rule rule;
    private Jobs.@Nullable Job listing;
    private Jobs.@Nullable Job searching;
    private List<Collision> found = List.of();

    /** While the lists are being filled, their changes are not the user's choices. */
    private boolean filling;

    @FXML
    private VBox page;

    @FXML
    private ComboBox<ObjectChoice> collisionShip;

    @FXML
    private ComboBox<ObjectChoice> collisionTarget;

    @FXML
    private ComboBox<FilterChoice> collisionFilter;

    @FXML
    private StackPane results;

    @FXML
    private Node waiting;

    @FXML
    private Label collisionStatus;

    @FXML
    private Button searchAgain;

    @FXML
    private Node details;

    @FXML
    private FittingLabel collisionLeaves;

    @FXML
    private Button openCollision;

    @FXML
    private Button stampCollision;

    public CollisionSection(
            ActiveDocument active, PatternOpener opener, FloatingPaste paste, Preferences preferences, Jobs jobs) {
        this.active = active;
        this.opener = opener;
        this.paste = paste;
        this.jobs = jobs;
        sheet = new CollisionSheet(preferences, jobs, this::open);
    }

    @FXML
    void initialize() {
        Nodes.describe(
                collisionShip,
                "Spaceship",
                "The ship that comes from every direction. To use your own, select it on the board first");
        Nodes.describe(collisionTarget, "Target", "What it hits. To use your own, select it on the board first");
        Nodes.describe(collisionFilter, "Show", "Show only the collisions with this result");
        Nodes.describe(searchAgain, "Search again", "Start the search that was stopped again");
        Nodes.describe(openCollision, "Open", "Open the chosen collision in a tab");
        Nodes.describe(stampCollision, "Stamp", "Pick the chosen collision up, to place it on this board");
        results.getChildren().add(0, sheet);
        for (ComboBox<ObjectChoice> box : List.of(collisionShip, collisionTarget)) {
            Nodes.offer(box, new ObjectChoice[] {ObjectChoice.SELECTION}, ObjectChoice::title);
            box.valueProperty().subscribe((was, now) -> unlessFilling(() -> chosenIn(box)));
            box.showingProperty().subscribe((was, now) -> {
                if (!now && ObjectChoice.SELECTION.equals(box.getValue()) && searching == null) {
                    chosenIn(box);
                }
            });
        }
        Nodes.offer(
                collisionFilter,
                new FilterChoice[] {new FilterChoice(CollisionFilter.General.ANY, 0)},
                FilterChoice::title);
        collisionFilter.valueProperty().subscribe((was, now) -> unlessFilling(this::filter));
        sheet.chosen().subscribe(this::describe);
        jobs.running().subscribe(this::noticeStop);
        Nodes.onScreen(page).subscribe(shown -> followRule());
        active.follow(Document::rule).subscribe((was, now) -> followRule());
    }

    @FXML
    void open() {
        sheet.chosen().getValue().ifPresent(collision -> {
            Reading reading = reading(collision);
            opener.open("the collision", progress -> reading, false);
            focusBoard();
        });
    }

    @FXML
    void stamp() {
        sheet.chosen().getValue().ifPresent(collision -> {
            paste.pickUp("Stamp collision", reading(collision));
            focusBoard();
        });
    }

    @FXML
    void search() {
        ObjectChoice ship = collisionShip.getValue();
        ObjectChoice target = collisionTarget.getValue();
        if (ship == null
                || target == null
                || ship.equals(ObjectChoice.SELECTION)
                || target.equals(ObjectChoice.SELECTION)) {
            say("Select a " + (ship == null || ship.equals(ObjectChoice.SELECTION) ? "spaceship" : "target")
                    + " on the board, and then choose “" + ObjectChoice.SELECTION.title() + "” in its list.");
            return;
        }
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        start(
                "Finding collisions",
                progress -> CollisionSearch.all(
                        Reactant.ship(ship.world(), progress),
                        Reactant.target(target.world(), progress),
                        BuiltInNames.NAMES,
                        threads,
                        progress),
                this::show);
    }

    /** A hidden section waits until it is shown. */
    private void followRule() {
        Rule now = active.get().rule().getValue();
        Rule base = now instanceof MarkedRule marked ? marked.base() : now;
        if (base.equals(rule) || !Nodes.onScreen(page).getValue()) {
            return;
        }
        rule = base;
        if (listing != null) {
            listing.cancel();
        }
        Optional<String> refusal = Reactant.whyNot(base);
        say(refusal.orElse("Finding collisions…"));
        offer(new ObjectChoice.Lists(List.of(), List.of()));
        Stream.of(collisionShip, collisionTarget).forEach(box -> box.setDisable(true));
        if (refusal.isEmpty()) {
            listing = jobs.quietly(
                    progress -> ObjectChoice.builtIn(base, progress),
                    lists -> {
                        offer(lists);
                        Stream.of(collisionShip, collisionTarget).forEach(box -> box.setDisable(false));
                        search();
                    },
                    this::say);
        }
    }

    /** It starts with two of the first ship. */
    private void offer(ObjectChoice.Lists lists) {
        fill(() -> {
            collisionShip.getItems().setAll(ObjectChoice.SELECTION);
            collisionShip.getItems().addAll(lists.ships());
            collisionTarget.getItems().setAll(ObjectChoice.SELECTION);
            collisionTarget.getItems().addAll(lists.targets());
            collisionShip.setValue(lists.ships().stream().findFirst().orElse(null));
            collisionTarget.setValue(Stream.concat(lists.ships().stream(), lists.targets().stream())
                    .findFirst()
                    .orElse(null));
        });
    }

    private void chosenIn(ComboBox<ObjectChoice> box) {
        if (!ObjectChoice.SELECTION.equals(box.getValue()) || active.selection().isEmpty()) {
            search();
            return;
        }
        CompletionStage<Snapshot> board = active.controller().current();
        UnaryOperator<World> selected = active.selection().extractor();
        boolean asShip = box.equals(collisionShip);
        start(
                "Reading the selection",
                progress ->
                        ObjectChoice.selected(selected.apply(Jobs.await(board).world()), asShip, progress),
                choice -> {
                    if (!box.getItems().contains(choice)) {
                        fill(() -> box.getItems().add(1, choice));
                    }
                    box.setValue(choice);
                });
    }

    private <T> void start(String doing, Function<Progress, T> work, Consumer<T> then) {
        say(doing + "… Esc stops it.");
        searching = jobs.run(
                doing,
                work,
                answer -> {
                    searching = null;
                    then.accept(answer);
                },
                this::say);
    }

    /** A job that is stopped says nothing, but leaves the list of those that are running. */
    private void noticeStop() {
        if (searching != null && !jobs.running().contains(searching)) {
            say("The search was stopped.");
            Nodes.show(searchAgain, true);
        }
    }

    /** Puts a sentence in the place of the sheet, and ends any search. */
    private void say(String sentence) {
        if (searching != null) {
            searching.cancel();
            searching = null;
        }
        found = List.of();
        sheet.show(found);
        collisionStatus.setText(sentence);
        Nodes.show(searchAgain, false);
        showSheet(false);
    }

    /** The filter stays if it still lets something through. */
    private void show(List<Collision> collisions) {
        if (collisions.isEmpty()) {
            say("These two never disturb each other.");
            return;
        }
        found = collisions;
        String before = collisionFilter.getValue().filter().title();
        List<FilterChoice> choices = CollisionFilter.counted(collisions).entrySet().stream()
                .map(entry -> new FilterChoice(entry.getKey(), entry.getValue()))
                .toList();
        fill(() -> {
            collisionFilter.getItems().setAll(choices);
            collisionFilter.setValue(choices.stream()
                    .filter(choice -> choice.filter().title().equals(before))
                    .findFirst()
                    .orElse(choices.get(0)));
        });
        filter();
        showSheet(true);
    }

    private void showSheet(boolean shown) {
        sheet.setVisible(shown);
        waiting.setVisible(!shown);
        Nodes.show(collisionFilter.getParent(), shown);
        Nodes.show(details, shown);
    }

    private void filter() {
        sheet.show(collisionFilter.getValue().filter().apply(found));
    }

    /** The label's tooltip has the whole of a long result. */
    private void describe(Optional<Collision> chosen) {
        chosen.ifPresent(collision -> collisionLeaves.setWordings(
                Stream.concat(Stream.of(collision.summary()), CollisionCard.results(collision).stream())
                        .toList()));
    }

    private Reading reading(Collision collision) {
        String name = collisionShip.getValue().title() + " and "
                + collisionTarget.getValue().title();
        String settles = collision
                .settled()
                .map(settled -> " Settles at generation " + Counts.exact(settled.at()) + ".")
                .orElse("");
        return Reading.exact(new PatternFile(
                collision.start(),
                new Description(name, "", List.of("Result: " + collision.summary() + "." + settles))));
    }

    /** So that Enter plays or places it. */
    private void focusBoard() {
        page.getScene().lookup("#board").requestFocus();
    }

    private void fill(Runnable change) {
        filling = true;
        change.run();
        filling = false;
    }

    private void unlessFilling(Runnable action) {
        if (!filling) {
            action.run();
        }
    }
}
