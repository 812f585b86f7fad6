package org.lifestudio.ui.page.help;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.ui.control.GlossaryText;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.picture.MovingPicture;
import org.lifestudio.ui.picture.Shot;
import org.lifestudio.ui.picture.Shots;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.Preferences;

/** The Help topics for the rules of Life. Each shows a neighbourhood, and what the engine makes of it. */
record RuleTopics(Preferences preferences, Jobs jobs) {
    private static final Box AREA = Box.centred(5, 5);
    private static final String OPENING =
            "Each cell is alive or dead, and has eight neighbours. In every generation these rules are applied to all cells at once. Watch the cell in the frame.";
    private static final String CLOSING =
            "Turn on Explain to see the count on every cell of your own board, and press Step to see it come true. Anywhere in the app, point at a word with a dotted line under it to see what it means.";

    /**
     * A neighbourhood that shows one rule at work on its centre cell.
     *
     * @param cells the nine cells in reading order, with O for a live one
     */
    record Example(String title, String text, String cells) {
        List<World> generations() {
            Pattern start = Pattern.of(IntStream.range(0, 9)
                    .filter(place -> cells.charAt(place) == 'O')
                    .mapToObj(place -> new Cell(place % 3 - 1, place / 3 - 1))
                    .toList());
            return Shots.run(World.of(Rule.LIFE, Topology.PLANE, start), 2);
        }
    }

    static final List<Example> EXAMPLES = List.of(
            new Example("Underpopulation", "A live cell with fewer than two live neighbours dies.", "O...O...."),
            new Example("Survival", "A live cell with two or three live neighbours lives on.", "O...OO.O."),
            new Example("Overpopulation", "A live cell with more than three live neighbours dies.", "OO..OOO.."),
            new Example("Birth", "A dead cell with exactly three live neighbours comes to life.", "O....O.O."));

    List<Topic> all() {
        List<Topic> topics = new ArrayList<>(List.of(new Topic(OPENING, () -> GlossaryText.of(OPENING))));
        EXAMPLES.forEach(
                example -> topics.add(new Topic("rules " + example.title + " " + example.text, () -> card(example))));
        topics.add(new Topic(CLOSING, () -> GlossaryText.of(CLOSING)));
        return topics;
    }

    private Node card(Example example) {
        HBox pictures = new HBox(
                picture(example, 0, "Now"),
                new FontIcon(Feather.ARROW_RIGHT),
                picture(example, 1, "One generation later"));
        pictures.getStyleClass().add("rule-pictures");
        pictures.setMaxHeight(Region.USE_PREF_SIZE);
        return Topic.card(Paragraph.of(example.title, "strong"), example.text, pictures);
    }

    private Node picture(Example example, int generation, String name) {
        MovingPicture picture = new MovingPicture(preferences, jobs, "rule-picture")
                .play(Duration.ONE, () -> List.of(Shot.of(example.generations().get(generation), AREA)));
        Region frame = new Region();
        frame.getStyleClass().add("centre-cell");
        picture.getChildren().add(frame);
        picture.setAccessibleText(example.title + ": " + name);
        return picture;
    }
}
