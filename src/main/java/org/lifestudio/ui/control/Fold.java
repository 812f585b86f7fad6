package org.lifestudio.ui.control;

import javafx.geometry.Orientation;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;

/** A heading that opens to show what few people need. It starts closed. */
public final class Fold extends TitledPane {
    public Fold() {
        getStyleClass().add("fold");
        setExpanded(false);
        setAnimated(false);
        textProperty().subscribe((was, title) -> Nodes.describe(this, title, "Show or hide this section"));
        // JavaFX's own handling of Space would take the focus ring away.
        Nodes.takeKey(
                this,
                event -> isFocused() && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER),
                event -> setExpanded(!isExpanded()));
    }

    /** Makes the height depend on the width, so that wrapped text inside gets the height that it needs. */
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }
}
