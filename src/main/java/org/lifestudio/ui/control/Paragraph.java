package org.lifestudio.ui.control;

import javafx.scene.control.Label;

/** A label that wraps, and takes the height it needs rather than end in an ellipsis. */
public final class Paragraph extends Label {
    public Paragraph() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    public static Paragraph of(String text, String... styles) {
        Paragraph paragraph = new Paragraph();
        paragraph.setText(text);
        paragraph.getStyleClass().addAll(styles);
        return paragraph;
    }
}
