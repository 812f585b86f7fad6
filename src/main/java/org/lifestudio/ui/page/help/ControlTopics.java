package org.lifestudio.ui.page.help;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.picture.Demo;
import org.lifestudio.ui.picture.MovingPicture;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.Preferences;

/** The Help topics that say what each control does, with its icon and a picture of it at work. */
record ControlTopics(Preferences preferences, Jobs jobs, Actions actions) {
    List<Topic> all() {
        return Stream.of(time(), drawing(), view(), patterns(), building(), window(), learning())
                .flatMap(List::stream)
                .toList();
    }

    private List<Topic> time() {
        return List.of(
                withDemo(
                        Feather.PLAY,
                        "Play",
                        Demo.PLAY,
                        "Runs the board, one generation after another. Press it again, or {play}, to pause."),
                withDemo(
                        Feather.CHEVRON_RIGHT,
                        "Step",
                        Demo.STEP,
                        "Pauses and takes one step. {nextGeneration} always takes one generation."),
                withDemo(
                        Feather.CHEVRON_LEFT,
                        "Back, and the chart",
                        Demo.BACK,
                        "Goes back one generation. Drag along the chart to go anywhere in the run, or press {goTo} and type a generation."),
                withDemo(
                        Feather.SKIP_BACK,
                        "Reset",
                        Demo.RESET,
                        "Goes back to the board as it was before you pressed Play."),
                withDemo(
                        Feather.SLIDERS,
                        "Speed",
                        Demo.SPEED,
                        "Right is faster. Past Max, each step leaps over many generations. The keys {faster} and {slower} do the same."));
    }

    private List<Topic> drawing() {
        return List.of(
                withDemo(
                        Feather.EDIT_2,
                        "Toggle",
                        Demo.DRAW,
                        "Click or drag to draw, even while it runs. Start on a live cell to erase. Hold Shift for a straight line."),
                withDemo(Feather.PLUS_SQUARE, "Paint", Demo.DRAW, "Only brings cells to life, wherever you start."),
                withDemo(Feather.MINUS_SQUARE, "Erase", Demo.ERASE, "Only removes cells."),
                withDemo(
                        Feather.CORNER_UP_LEFT,
                        "Undo",
                        Demo.UNDO,
                        "{undo} takes back anything, even Clear. {redo} does it again."),
                withDemo(
                        Feather.MOUSE_POINTER,
                        "Select",
                        Demo.SELECT,
                        "Drag a rectangle, or double-click an object. Then drag it, or nudge it with the arrow keys."),
                withDemo(
                        Feather.ROTATE_CW,
                        "Rotate and flip",
                        Demo.TURN,
                        "With a selection, buttons under the board rotate, flip, invert, fill, delete and crop it."),
                withDemo(
                        Feather.CLIPBOARD,
                        "Copy and paste",
                        Demo.STAMP,
                        "A paste follows the pointer until you click. RLE text from a forum can be pasted too."),
                withDemo(
                        Feather.TYPE,
                        "Drawing with keys",
                        Demo.CURSOR,
                        "{keyboardCursor} shows a cursor, the arrows move it, and {toggleCell} toggles its cell."));
    }

    private List<Topic> view() {
        return List.of(
                withDemo(
                        Feather.MOVE,
                        "Pan",
                        Demo.PAN,
                        "Drag to move the view. The right and middle buttons do that with any tool."),
                withDemo(
                        Feather.ZOOM_IN,
                        "Zoom and Fit",
                        Demo.ZOOM,
                        "The wheel zooms at the pointer. Fit shows everything."),
                withDemo(Feather.CROSSHAIR, "Follow", Demo.FOLLOW, "Keeps a pattern in view as it travels or grows."),
                withDemo(
                        Feather.EYE,
                        "Explain",
                        Demo.EXPLAIN,
                        "Numbers each cell with its live neighbours. A ring marks a birth to come, and a cross a death."));
    }

    private List<Topic> patterns() {
        return List.of(
                withDemo(Feather.SHUFFLE, "Random", Demo.RANDOM, "Starts again with a soup of random cells."),
                withDemo(Feather.TRASH_2, "Clear", Demo.CLEAR, "Starts again with an empty board."),
                withDemo(
                        Feather.STAR,
                        "Presets",
                        Demo.GUN,
                        "The classics, each on the board and at the speed that show it best."),
                withDemo(
                        Feather.BOOK,
                        "Library",
                        Demo.STAMP,
                        "Many more patterns, and your own folders. Open one, or stamp it onto your board."),
                withDemo(
                        Feather.GLOBE,
                        "World",
                        Demo.WRAP,
                        "The board's size, whether it is a torus or has no edges at all, and the rule."),
                withDemo(
                        Feather.SEARCH,
                        "Inspect",
                        Demo.IDENTIFY,
                        "Identify says what a pattern is. A census counts what it leaves behind."));
    }

    private List<Topic> building() {
        return List.of(
                withDemo(
                        Feather.BOX,
                        "Parts",
                        Demo.STAMP,
                        "{showParts} opens a tray of gliders, eaters and the last things copied. Click one, and then the board as often as you like. {namePart} keeps your selection there. Reflectors and Herschel conduits are marked In and Out, and {jump} joins one to the next."),
                withDemo(
                        Feather.TARGET,
                        "The outcome of a move",
                        Demo.GUN,
                        "While you move a paste or a selection, a ghost shows what it would make, and a line under the board says so. {jump} jumps to a place where it works, as an eater or a catalyst or to close a loop, and again for another outcome. {previewOutcome} turns the ghost off."),
                withDemo(
                        Feather.CHEVRONS_RIGHT,
                        "Advance or rewind a part",
                        Demo.BACK,
                        "{advanceSelection} advances only the selection, and {advanceOutside} all the rest. {rewindSelection} takes a spaceship or oscillator back. For a paste, use {advancePaste} and {rewindPaste}."),
                withDemo(
                        Feather.GRID,
                        "Shrink, move and tile",
                        Demo.SELECT,
                        "{shrink} shrinks the selection to its cells. Press {showParts} and choose Tools to advance, move or tile it by a typed number."),
                withIcon(
                        Feather.LAYERS,
                        "Paste modes",
                        "A paste can add to the cells under it, replace them, toggle them (XOR), or keep only those alive in both (AND). Shift+click places it and keeps it in hand."),
                withIcon(
                        Feather.MAXIMIZE_2,
                        "Measure",
                        "Press {measureTool} and drag between two cells for their distance. Select a glider, and the status line gives its lane and timing against the nearest other."));
    }

    private List<Topic> window() {
        return List.of(
                withIcon(
                        Feather.SEARCH,
                        "Find a command",
                        "{palette} finds any command, setting, rule, pattern or tab by a few letters. A right click on the board or on a tab has the commands for it."),
                withIcon(
                        Feather.COMMAND,
                        "The keyboard alone",
                        "F10 opens the menus. Tab reaches every control, Space presses it, and Esc returns to the board."),
                withIcon(
                        Feather.BOOKMARK,
                        "Places",
                        "{goToPlace} goes to coordinates, and {addBookmark} bookmarks the view. A small map shows while the pattern is larger than the view."),
                withIcon(
                        Feather.FILE_TEXT,
                        "Notes",
                        "The pattern's name, author and comments, which are saved with it. The button has a dot when there are some to read."),
                withIcon(
                        Feather.LAYERS,
                        "Tabs and files",
                        "Each tab is a board, and all come back at the next launch. Drop a file on the window to open it."),
                withIcon(Feather.FILM, "Export", "File, Export makes a picture or a looping GIF, with a preview."),
                withIcon(
                        Feather.DROPLET,
                        "Theme and text size",
                        "Theme changes the colours. {largerText} and {smallerText} change the size of the text."),
                withIcon(
                        Feather.MONITOR,
                        "Presentation",
                        "{presentation} shows only the board, large counters and the buttons that run it. Esc leaves it."));
    }

    private List<Topic> learning() {
        return List.of(
                withIcon(
                        Feather.AWARD,
                        "Lessons and puzzles",
                        "Learn lists the tasks, with any homework from your teacher on top. A lesson has several steps, and a puzzle one. {goOnInTask} checks your answer or goes on, and Hand in saves all your work as one file."),
                withIcon(
                        Feather.EDIT,
                        "Making a task",
                        "A teacher makes a task of the board in Learn, under Teach, and gives pupils its file as homework. For a lesson of several steps, edit the file in a text editor, as task-files.md in the manual says."),
                withIcon(
                        Feather.CHECK_CIRCLE,
                        "Marking",
                        "A teacher puts the files that the class has handed in into one folder, and chooses Mark a class's work under Teach. The marks can be saved for a spreadsheet. Worksheets to print are under Teach too."));
    }

    private Topic withDemo(Feather icon, String title, Demo demo, String template) {
        String text = actions.withKeys(template);
        return new Topic(title + " " + text, () -> {
            Label heading = Paragraph.of(title, "strong");
            heading.setGraphic(new FontIcon(icon));
            return Topic.card(heading, text, new MovingPicture(preferences, jobs, "topic-picture").play(demo));
        });
    }

    private Topic withIcon(Feather icon, String title, String template) {
        String text = actions.withKeys(template);
        return new Topic(title + " " + text, () -> {
            StackPane picture = new StackPane(new FontIcon(icon));
            picture.getStyleClass().addAll("topic-picture", "icon-picture");
            return Topic.card(Paragraph.of(title, "strong"), text, picture);
        });
    }
}
