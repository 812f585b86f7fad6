package org.lifestudio.script.api;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.script.board.CellArray;
import org.lifestudio.script.board.PutMode;

/** The functions that act on the selection and on the pattern in the clipboard. */
final class SelectionFunctions {
    private static final java.util.regex.Pattern RLE_SIZE =
            java.util.regex.Pattern.compile("(?m)^\\s*x\\s*=\\s*(\\d{1,15})\\s*,\\s*y\\s*=\\s*(\\d{1,15})");

    /** Cells in a box whose corner is at the origin, with the text that stands for them in the clipboard. */
    private record Clip(String text, Cells cells, Box box) {}

    private final ScriptSession session;

    /** The last pattern that was copied or read. Its text alone would not tell of the empty margins of a selection. */
    private @Nullable Clip lastClip;

    SelectionFunctions(ScriptSession session) {
        this.session = session;
    }

    void addTo(FunctionTable table) {
        table.change(
                "select",
                call -> session.layer().selection =
                        call.box(0).map(session.layer()::requireOnGrid).orElse(null));
        table.query("getselrect", call -> ScriptCall.asArray(Optional.ofNullable(session.layer().selection)));
        table.change("shrink", call -> shrink(call.flag(0, false)));
        table.change("clear", call -> clear(call.between(0, 0, 1) == 0));
        table.change("randfill", call -> fill(call.between(0, 1, 100)));
        table.change(
                "flip",
                call -> turn(
                        call.between(0, 0, 1) == 0 ? Orientation.FLIP_LEFT_RIGHT : Orientation.FLIP_TOP_BOTTOM,
                        selection()));
        table.change(
                "rotate",
                call -> turn(
                        call.between(0, 0, 1) == 0 ? Orientation.CLOCKWISE : Orientation.ANTICLOCKWISE,
                        onItsSide(selection())));
        table.change("advance", call -> advance(call.between(0, 0, 1) == 0, call.integer(1)));
        table.action("copy", call -> copy());
        table.change("cut", call -> {
            copy();
            clear(true);
        });
        table.change("paste", call -> paste(call.integer(0), call.integer(1), call.mode(2)));
        table.query("getclip", call -> {
            Clip clip = clip();
            return FunctionTable.Several.of(
                    clip.box.width(),
                    clip.box.height(),
                    CellArray.of(clip.cells, session.board().rule()).numbers());
        });
    }

    private Box selection() {
        return session.layer().requireSelection();
    }

    private void shrink(boolean removeIfEmpty) {
        Box box = selection();
        session.layer().selection =
                session.board().world().pattern().cropped(box).bounds().orElse(removeIfEmpty ? null : box);
    }

    private void clear(boolean inside) {
        Box box = selection();
        session.board().edit(cells -> inside ? without(cells, box) : cells.cropped(box));
    }

    /** Searches clear the whole board after each trial, so that case makes no pattern of the box. */
    private static Cells without(Cells cells, Box box) {
        return cells.occupied().bounds().map(box::contains).orElse(true)
                ? Cells.EMPTY
                : cells.minus(Pattern.filled(box));
    }

    /** Fills the selection. Each live cell gets any of the rule's live states with the same chance. */
    private void fill(int percent) {
        Box box = selection();
        ThreadLocalRandom random = ThreadLocalRandom.current();
        int states = session.board().rule().states();
        Cells soup = Cells.of(new Soup(box, percent / 100.0, random.nextLong()).cells());
        Cells filling = states == 2 ? soup : withRandomStates(soup, states);
        session.board().edit(cells -> without(cells, box).overlaid(filling));
    }

    private static Cells withRandomStates(Cells cells, int states) {
        CellsBuilder builder = new CellsBuilder();
        CellArray.inReadingOrder(
                cells,
                (x, y, state) -> builder.add(x, y, ThreadLocalRandom.current().nextInt(1, states)));
        return builder.build();
    }

    /** Returns where Golly puts a selection that is turned by a quarter. */
    private static Box onItsSide(Box box) {
        long shift = (box.width() - 1) / 2 - (box.height() - 1) / 2;
        return new Box(box.x() + shift, box.y() - shift, /* width= */ box.height(), /* height= */ box.width());
    }

    /** Turns the selected cells so that they take the place of all that is in the target. */
    private void turn(Orientation turn, Box target) {
        Box box = selection();
        session.layer().selection = session.layer().requireOnGrid(target);
        Box turned = turn.apply(box);
        session.board()
                .edit(cells -> without(without(cells, box), target)
                        .overlaid(cells.cropped(box)
                                .map(layer -> layer.oriented(turn))
                                .moved(target.x() - turned.x(), target.y() - turned.y())));
    }

    /** Runs one side of the selection's edge as if the other were empty. Cells that would cross the edge are dropped. */
    private void advance(boolean inside, long generations) {
        Box box = selection();
        UnaryOperator<Cells> side = cells -> inside ? cells.cropped(box) : without(cells, box);
        BigInteger from = session.board().generation();
        session.board().edit(cells -> {
            Cells moving = side.apply(cells);
            for (long done = 0; done < generations; done++) {
                moving = side.apply(session.evolved(moving, from.add(BigInteger.valueOf(done)), 1));
            }
            return (inside ? without(cells, box) : cells.cropped(box)).overlaid(moving);
        });
    }

    private void copy() {
        Box box = selection();
        World world = session.board().world();
        String text = PatternOutput.clipboardText(PatternFile.ofSelection(world, Pattern.filled(box)), Progress.NONE);
        lastClip = new Clip(text, world.cells().cropped(box).moved(-box.x(), -box.y()), box.moved(-box.x(), -box.y()));
        session.host().setClipboard(text);
    }

    private void paste(long x, long y, PutMode mode) {
        Clip clip = clip();
        Rule rule = session.board().rule();
        Cells pasted = clip.cells
                .withStates(state -> Math.min(state, rule.states() - 1))
                .moved(x, y);
        session.board().edit(cells -> mode.paste(pasted, clip.box.moved(x, y), cells, rule));
    }

    private Clip clip() {
        String text = session.host().clipboard();
        if (lastClip == null
                || !lastClip.text.lines().toList().equals(text.lines().toList())) {
            lastClip = read(text);
        }
        return lastClip;
    }

    /** Reads a pattern, and keeps the margins of the box that an RLE header gives it. */
    private Clip read(String text) {
        Cells cells = PatternInput.readText(text, "The clipboard", session.rules(), Progress.NONE)
                .document()
                .world()
                .cells();
        Matcher header = RLE_SIZE.matcher(text);
        Box stated = header.find()
                ? new Box(
                        0,
                        0,
                        Math.max(1, Long.parseLong(header.group(1))),
                        Math.max(1, Long.parseLong(header.group(2))))
                : new Box(0, 0, 1, 1);
        Cells placed = cells.occupied().bounds().map(stated::contains).orElse(true) ? cells : cells.normalised();
        return new Clip(
                text, placed, placed.occupied().bounds().map(stated::union).orElse(stated));
    }
}
