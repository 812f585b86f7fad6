package org.lifestudio.format.homemade;

/** A question that a text leaves open. Each answer has a sentence that reports it, and a label that asks for it. */
public enum Ambiguity {
    SIZE_LINE(
            "The line \"%s\" was read as the board's size, not as cells.", "Read as a size",
            "The line \"%s\" was read as cells, not as the board's size.", "Read as cells"),
    END_MARK(
            "The last pair, -1 -1, was read as the end of the list, not as a cell.", "Read as the end",
            "The last pair, -1 -1, was read as a cell, not as the end of the list.", "Read as a cell"),
    ROW_FIRST(
            "Each pair was read as a row and then a column.", "Read as row, column",
            "Each pair was read as x and then y.", "Read as x, y"),
    RARER_SYMBOL_LIVES(
            "\"%1$s\" was read as a live cell, and \"%2$s\" as a dead one.", "Swap them",
            "\"%2$s\" was read as a live cell, and \"%1$s\" as a dead one.", "Swap them"),
    SPACES_ARE_CELLS(
            "Each space in the picture was read as a dead cell.", "Read as cells",
            "Spaces in the picture were read as layout, not as cells.", "Read as layout"),
    DOUBLE_WIDTH(
            "Each two characters in a row were read as one cell.", "Read two to a cell",
            "Each character in a row was read as a cell.", "Read one to a cell"),
    EMPTY_LINES_ARE_ROWS(
            "Each empty line in the picture was read as a row of dead cells.", "Read as rows",
            "The empty lines between the rows were left out.", "Leave them out"),
    ONE_PICTURE(
            "Empty lines were read as dead rows, not as gaps between patterns.", "Read as one pattern",
            "Empty lines were read as gaps between patterns, not as dead rows.", "Read as several"),
    MENTIONED_RULE(
            "The text mentions %1$s, which was taken as the rule.", "Use %1$s",
            "The text mentions the rule %1$s, but the pattern was read as Life.", "Use Life");

    private final String ifYes;
    private final String askForYes;
    private final String ifNo;
    private final String askForNo;

    Ambiguity(String ifYes, String askForYes, String ifNo, String askForNo) {
        this.ifYes = ifYes;
        this.askForYes = askForYes;
        this.ifNo = ifNo;
        this.askForNo = askForNo;
    }

    String sentence(boolean answer) {
        return answer ? ifYes : ifNo;
    }

    String label(boolean answer) {
        return answer ? askForYes : askForNo;
    }
}
