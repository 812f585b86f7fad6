package org.lifestudio.script.board;

/**
 * Reads the text that Golly's {@code parse} takes: the body of an RLE file, or a picture of dots and stars. Unlike a file's
 * reader it skips what it does not know and reads on past a {@code !}, because scripts rely on both.
 */
public final class CellText {
    /** After the letters A to X, each of the prefixes p to y adds this many states. */
    private static final int LETTERS = 24;

    private CellText() {}

    public static CellArray parse(String text) {
        if (text.indexOf('*') >= 0) {
            return CellArray.collect(false, visitor -> readPicture(text, visitor));
        }
        return CellArray.collect(hasStates(text), visitor -> readRle(text, visitor));
    }

    private static boolean hasStates(String text) {
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            if (each == '.' || isState(each) || isPrefix(each)) {
                return true;
            }
        }
        return false;
    }

    private static void readPicture(String text, CellArray.Visitor visitor) {
        long x = 0;
        long y = 0;
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            if (each == '*') {
                visitor.visit(x++, y, 1);
            } else if (each == '.') {
                x++;
            } else if (each == '\n' && x > 0) {
                x = 0;
                y++;
            }
        }
    }

    private static void readRle(String text, CellArray.Visitor visitor) {
        long x = 0;
        long y = 0;
        long count = 0;
        long cells = 0;
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            if (each >= '0' && each <= '9') {
                count = Math.addExact(Math.multiplyExact(count, 10), each - '0');
                continue;
            }
            long run = Math.max(1, count);
            count = 0;
            if (each == '$') {
                x = 0;
                y = Math.addExact(y, run);
            } else if (each == 'b' || each == '.') {
                x = Math.addExact(x, run);
            } else if (each == 'o' || isState(each) || isPrefix(each)) {
                int state = isState(each) ? each - 'A' + 1 : 1;
                if (isPrefix(each) && at + 1 < text.length() && isState(text.charAt(at + 1))) {
                    state = LETTERS * (each - 'p' + 1) + text.charAt(++at) - 'A' + 1;
                }
                cells = Math.addExact(cells, run);
                CellArray.requireRoomFor(cells);
                for (long end = Math.addExact(x, run); x < end; x++) {
                    visitor.visit(x, y, state);
                }
            }
        }
    }

    private static boolean isState(char each) {
        return each >= 'A' && each <= 'X';
    }

    private static boolean isPrefix(char each) {
        return each >= 'p' && each <= 'y';
    }
}
