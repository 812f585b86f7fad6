package org.lifestudio.ui.page.search;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.search.sheet.ResultFilter;
import org.lifestudio.search.sheet.SearchResult;
import org.lifestudio.ui.control.FittingLabel;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.search.ResultList;

/** Shows a {@link ResultList} under a search's own controls: a filter, the sheet of cards, and Open and Stamp. */
final class ResultsPane<T extends SearchResult> extends VBox {
    /** A filter, and how many results it lets through. */
    private record FilterChoice<T extends SearchResult>(ResultFilter<T> filter, int count) {
        @Override
        public String toString() {
            return filter.title() + " (" + Counts.exact(count) + ")";
        }
    }

    private final ResultList<T> list;
    private final Runnable toBoard;
    private final ResultSheet<T> sheet;
    private final ComboBox<FilterChoice<T>> filter = new ComboBox<>();
    private final HBox filterRow = styled(new HBox(new Label("Show"), filter), "row");
    private final Paragraph status = new Paragraph();
    private final ProgressBar progress = styled(new ProgressBar(), "small");
    private final Timeline ticker = new Timeline(new KeyFrame(Duration.millis(200), event -> showProgress()));
    private final Button again;
    private final Button stamp;
    private final VBox waiting;
    private final FittingLabel summary = new FittingLabel();
    private final HBox details;

    /**
     * Creates the pane. {@code toBoard} focuses the board once a result is chosen, so that Enter plays or places it.
     *
     * @param choices the search's own controls, to which the filter is added
     */
    ResultsPane(ResultList<T> list, VBox choices, Workspace workspace, Runnable toBoard) {
        this.list = list;
        this.toBoard = toBoard;
        sheet = new ResultSheet<>(workspace.preferences(), workspace.jobs(), () -> take(list::open));
        again = button("searchAgain", "Search again", "Start the search that was stopped again", list::searchAgain);
        waiting = styled(new VBox(status, progress, again), "panel");
        Button open =
                button("openResult", "Open", "Open the chosen " + list.noun() + " in a tab", () -> take(list::open));
        stamp = button(
                "stampResult",
                "Stamp",
                "Pick the chosen " + list.noun() + " up, to place it on this board",
                () -> take(list::pickUp));
        details = styled(new HBox(summary, open, stamp), "details", "row");
        filter.setId("resultFilter");
        status.setId("searchStatus");
        summary.setId("resultSummary");
        Nodes.describe(filter, "Show", "Show only the results of this kind");
        progress.setAccessibleText("Progress of the search");
        ticker.setCycleCount(Timeline.INDEFINITE);
        layOut(choices);
        filter.valueProperty().subscribe((was, now) -> fillSheet());
        sheet.chosen().subscribe(chosen -> chosen.ifPresent(this::describe));
        list.shown().subscribe(this::show);
    }

    /** Gives the Stamp button another name, and another way of putting a result on the board. */
    void replaceStamp(String text, String tooltip, Consumer<T> place) {
        stamp.setText(text);
        Nodes.wire(stamp, tooltip, () -> take(place));
    }

    private void layOut(VBox choices) {
        filter.setVisibleRowCount(14);
        progress.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(filter, Priority.ALWAYS);
        HBox.setHgrow(summary, Priority.ALWAYS);
        choices.getChildren().add(filterRow);
        StackPane results = new StackPane(sheet, waiting);
        VBox.setVgrow(results, Priority.ALWAYS);
        ScrollPane scroller = new ScrollPane(new VBox(choices, results));
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setMinHeight(0);
        scroller.setPrefHeight(0);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        details.setMinHeight(USE_PREF_SIZE);
        setMinHeight(0);
        getChildren().setAll(scroller, details);
    }

    private void show(ResultList.Shown<T> shown) {
        if (shown instanceof ResultList.Found<T> found) {
            offer(found.filters());
        } else if (shown instanceof ResultList.Message<T> message) {
            status.setText(message.sentence());
        }
        showProgress();
        fillSheet();
        Nodes.show(again, shown instanceof ResultList.Message<T> message && message.stopped());
        Nodes.show(progress, shown instanceof ResultList.Working<T>);
        boolean hasResults = shown instanceof ResultList.Found<T>;
        sheet.setVisible(hasResults);
        Nodes.show(waiting, !hasResults);
        Nodes.show(filterRow, hasResults);
        Nodes.show(details, hasResults);
    }

    /** Shows how far the search has come, and keeps doing so for as long as it is under way. */
    private void showProgress() {
        if (list.shown().get() instanceof ResultList.Working<T> working) {
            status.setText(working.sentence());
            progress.setProgress(Math.max(0, working.job().fraction()));
            ticker.play();
        } else {
            ticker.stop();
        }
    }

    /** Lists the filters. The chosen filter stays chosen if it still lets something through. */
    private void offer(Map<ResultFilter<T>, Integer> filters) {
        String before =
                filter.getValue() == null ? "" : filter.getValue().filter.title();
        List<FilterChoice<T>> choices = filters.entrySet().stream()
                .map(entry -> new FilterChoice<>(entry.getKey(), entry.getValue()))
                .toList();
        filter.getItems().setAll(choices);
        filter.setValue(choices.stream()
                .filter(choice -> choice.filter.title().equals(before))
                .findFirst()
                .orElse(choices.get(0)));
    }

    private void fillSheet() {
        sheet.show(
                list.shown().get() instanceof ResultList.Found<T> found && filter.getValue() != null
                        ? filter.getValue().filter.apply(found.results())
                        : List.of());
    }

    /** Words the chosen result. The label's tooltip has the whole of a long one. */
    private void describe(T chosen) {
        String brief = chosen.headlines().get(0) + " · " + chosen.timings().get(0);
        summary.setWordings(Stream.concat(Stream.of(chosen.summary(), brief), chosen.headlines().stream())
                .toList());
    }

    private void take(Consumer<T> use) {
        sheet.chosen().get().ifPresent(use);
        toBoard.run();
    }

    private static Button button(String id, String text, String tooltip, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        Nodes.wire(button, tooltip, action);
        return button;
    }

    private static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }
}
