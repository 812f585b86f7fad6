package org.lifestudio.ui.help;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.control.Thumbnails;
import org.lifestudio.ui.service.Preferences;

/** The four rules in pictures, how to use the controls, and the shortcuts. */
public final class HelpPane {
    private static final int PICTURE = 56;
    private static final double CELL = 18;

    /** A neighbourhood, as nine places in reading order, whose centre shows a rule. */
    private record Lesson(String title, String text, String cells) {}

    private static final List<Lesson> LESSONS = List.of(
            new Lesson("Underpopulation", "A live cell with fewer than two live neighbours dies.", "O...O...."),
            new Lesson("Survival", "A live cell with two or three live neighbours lives on.", "O...OO.O."),
            new Lesson("Overpopulation", "A live cell with more than three live neighbours dies.", "OO..OOO.."),
            new Lesson("Birth", "A dead cell with exactly three live neighbours comes to life.", "O....O.O."));

    private final Preferences preferences;
    private final Actions actions;

    @FXML
    private GridPane rules;

    @FXML
    private GridPane shortcuts;

    public HelpPane(Preferences preferences, Actions actions) {
        this.preferences = preferences;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        preferences.property(Setting.THEME).subscribe(theme -> {
            rules.getChildren().clear();
            for (int i = 0; i < LESSONS.size(); i++) {
                rules.add(card(LESSONS.get(i), theme.palette()), i % 2, i / 2);
            }
        });
        actions.groups().forEach((title, group) -> {
            shortcuts.add(Nodes.label(title, "section-title"), 0, shortcuts.getRowCount());
            List<Action> keyed = group.stream()
                    .filter(action -> !action.shortcutText().isEmpty())
                    .toList();
            int top = shortcuts.getRowCount();
            int rows = (keyed.size() + 1) / 2;
            for (int i = 0; i < keyed.size(); i++) {
                shortcuts.add(Paragraph.of(keyed.get(i).shortcutText(), "keys"), i / rows * 2, top + i % rows);
                shortcuts.add(Paragraph.of(keyed.get(i).name().replace("…", "")), i / rows * 2 + 1, top + i % rows);
            }
        });
    }

    /** The second picture comes from the rule itself, and shows the centre alone. */
    private static Node card(Lesson lesson, Palette palette) {
        int neighbourhood = IntStream.range(0, 9)
                .map(place -> lesson.cells.charAt(place) == 'O' ? 1 << place : 0)
                .sum();
        VBox text = new VBox(Nodes.label(lesson.title, "strong"), Paragraph.of(lesson.text));
        HBox card = new HBox(
                picture(neighbourhood, palette),
                new FontIcon(Feather.ARROW_RIGHT),
                picture(Rule.LIFE.lives(neighbourhood) ? Rule.CENTRE : 0, palette),
                text);
        card.getStyleClass().add("lesson");
        return card;
    }

    private static Node picture(int neighbourhood, Palette palette) {
        Pattern cells = Pattern.of(IntStream.range(0, 9)
                .filter(place -> (neighbourhood >> place & 1) == 1)
                .mapToObj(place -> new Cell(place % 3 - 1, place / 3 - 1))
                .toList());
        Grid grid = Grid.bounded(3, 3);
        Viewport view = Viewport.centredOn(grid.box(), CELL, PICTURE, PICTURE);
        ImageView picture = new ImageView(Thumbnails.image(
                BoardPainter.picture(World.of(Rule.LIFE, grid, cells), view, palette), PICTURE, PICTURE));
        Region centre = new Region();
        centre.getStyleClass().add("centre-cell");
        centre.setMaxSize(CELL + 2, CELL + 2);
        return new StackPane(picture, centre);
    }
}
