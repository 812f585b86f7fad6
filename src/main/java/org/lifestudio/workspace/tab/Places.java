package org.lifestudio.workspace.tab;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Bookmark;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;

/** Takes the view to coordinates, and keeps the named views of each tab. */
public final class Places {
    /** A cell that is gone to is shown at least this many units wide. */
    private static final double LEAST_CELL = 4;

    private static final String NUMBER = "(?:[xy]\\s*[=:]\\s*)?([-−+]?)(\\d+(?:(?:\\^|\\*\\*)\\d+)?)";
    private static final java.util.regex.Pattern PAIR =
            java.util.regex.Pattern.compile("(?i)\\(?\\s*" + NUMBER + "\\s*[\\s,;]\\s*" + NUMBER + "\\s*\\)?");

    private final ActiveTab active;
    private final Questions questions;
    private final Notices notices;

    public Places(ActiveTab active, Questions questions, Notices notices) {
        this.active = active;
        this.questions = questions;
        this.notices = notices;
    }

    public Value<List<Bookmark>> bookmarks() {
        return active.follow(Tab::bookmarks);
    }

    /** Shows the cell that the text names, such as "(12, -3)". Refuses any other text, and a cell off the board. */
    public void goTo(String text) {
        // A comma before three digits can be a thousands separator only if the two numbers are parted by something
        // else.
        Matcher pair = Stream.of(text, text.replaceAll("(?<=\\d),(?=\\d{3}\\b)", ""))
                .map(each -> PAIR.matcher(each.strip()))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> new LifeException("That is not two whole numbers. Try 1200, -350."));
        Cell cell = new Cell(number(pair.group(1), pair.group(2)), number(pair.group(3), pair.group(4)));
        if (!active.inView().topology().box().contains(cell.x(), cell.y())) {
            throw new LifeException("That place is outside the board.");
        }
        Camera camera = active.camera();
        camera.centreOn(cell, Math.max(camera.viewport().scale(), LEAST_CELL * camera.pixelRatio()));
        active.get().highlight().set(new Highlight(Pattern.of(List.of(cell)), Pattern.EMPTY));
    }

    /** Asks for a name for the present view. It replaces a bookmark of the same name. */
    public void askToAdd() {
        Tab tab = active.get();
        Viewport view = tab.camera().viewport();
        String suggestion = IntStream.iterate(1, count -> count + 1)
                .mapToObj(count -> "Place " + count)
                .filter(name -> tab.bookmarks().get().stream()
                        .noneMatch(old -> old.name().equals(name)))
                .findFirst()
                .orElseThrow();
        questions.askText("Bookmark this view", "What is this place called?", suggestion, "Add", name -> {
            tab.bookmarks().removeIf(old -> old.name().equals(name));
            tab.bookmarks().add(new Bookmark(name, view));
            notices.tell("Bookmarked “" + name + "”. View, Places goes back to it.");
        });
    }

    public void askWhere() {
        ask("Go to a bookmark", "Go", this::show);
    }

    public void askToRemove() {
        ListVariable<Bookmark> all = active.get().bookmarks();
        ask("Remove a bookmark", "Remove", bookmark -> {
            all.remove(bookmark);
            notices.offer("Removed the bookmark “" + bookmark.name() + "”.", "Bring it back", () -> all.add(bookmark));
        });
    }

    public void show(Bookmark bookmark) {
        active.camera().show(bookmark.view());
    }

    private void ask(String title, String verb, Consumer<Bookmark> then) {
        questions.askWhich(
                title,
                "Which one?",
                verb,
                bookmarks().get().stream()
                        .map(each -> new Questions.Answer(
                                each.name() + "  " + each.place().text(), () -> then.accept(each)))
                        .toList());
    }

    private static long number(String sign, String digits) {
        long size = Counts.parse(digits)
                .filter(count -> count.bitLength() < Long.SIZE)
                .map(BigInteger::longValue)
                .orElse(Long.MAX_VALUE);
        return sign.isEmpty() || sign.equals("+") ? size : -size;
    }
}
