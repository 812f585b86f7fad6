package org.lifestudio.ui.page.world;

import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A text area with the number of each line beside it. One line's number can be marked as having a fault. */
final class NumberedText extends HBox {
    /** The room on each side of the numbers. */
    private static final double GAP = 4;

    private final TextArea area = new TextArea();
    private final Text numbers = new Text();
    private final Region mark = new Region();
    private final Pane margin = new Pane(mark, numbers);
    private @Nullable Region content;
    private int lines;
    private OptionalInt marked = OptionalInt.empty();

    NumberedText() {
        getStyleClass().add("numbered-text");
        numbers.getStyleClass().add("line-numbers");
        mark.getStyleClass().add("line-mark");

        numbers.setManaged(false);
        mark.setManaged(false);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(margin.widthProperty());
        clip.heightProperty().bind(margin.heightProperty());
        margin.setClip(clip);
        HBox.setHgrow(area, Priority.ALWAYS);
        getChildren().setAll(margin, area);
        area.textProperty().subscribe(this::number);
        // The numbers follow the node that holds the text, since scrollTop is wrong after the area has been resized.
        area.skinProperty()
                .subscribe((was, skin) -> follow((Region) ((ScrollPane) area.lookup(".scroll-pane")).getContent()));
        numbers.layoutBoundsProperty().subscribe(size -> {
            margin.setMinWidth(Math.ceil(size.getWidth()) + 2 * GAP);
            placeNumbers();
        });
        margin.widthProperty().subscribe(this::placeNumbers);
    }

    TextArea area() {
        return area;
    }

    void mark(OptionalInt line) {
        marked = line;
        placeNumbers();
    }

    /** Selects a line, counted from 1, and gives the text the keyboard focus. */
    void select(int line) {
        String text = area.getText();
        int start = text.lines()
                .limit(line - 1L)
                .mapToInt(each -> each.length() + 1)
                .sum();
        int end = text.indexOf('\n', start);
        area.requestFocus();
        area.selectRange(end < 0 ? text.length() : end, start);
    }

    private void number(String text) {
        int count =
                1 + (int) text.chars().filter(character -> character == '\n').count();
        if (count != lines) {
            lines = count;
            numbers.setText(
                    IntStream.rangeClosed(1, count).mapToObj(String::valueOf).collect(Collectors.joining("\n")));
        }
    }

    private void follow(Region holder) {
        content = holder;
        holder.localToSceneTransformProperty().subscribe((was, now) -> placeNumbers());
        holder.insetsProperty().subscribe(this::placeNumbers);
    }

    private void placeNumbers() {
        if (content == null) {
            return;
        }
        Bounds size = numbers.getLayoutBounds();
        double top = margin.sceneToLocal(content.localToScene(0, content.snappedTopInset()))
                .getY();
        double lineHeight = size.getHeight() / lines;
        numbers.relocate(margin.getWidth() - GAP - size.getWidth(), top);
        mark.setVisible(marked.isPresent());
        mark.resizeRelocate(0, top + (marked.orElse(1) - 1) * lineHeight, margin.getWidth(), lineHeight);
    }
}
