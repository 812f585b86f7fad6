package org.lifestudio.ui.picture;

import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.control.Paragraph;

/** A button that is a picture over a title and a line of text. It takes the width that it is given. */
public final class PictureCard extends Button {
    public PictureCard(Node picture, String title, String line) {
        VBox face = new VBox(picture, Paragraph.of(title, "strong"), Paragraph.of(line, "muted"));
        face.getStyleClass().add("card-face");
        face.setMouseTransparent(true);
        face.setMinWidth(0);
        face.prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(0, getWidth() - snappedLeftInset() - snappedRightInset()),
                        widthProperty(),
                        insetsProperty()));
        getStyleClass().add("picture-card");
        setGraphic(face);
        setAccessibleText(title + ". " + line);
        setMinSize(0, USE_PREF_SIZE);
        setPrefWidth(0);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double inside = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
        return snappedTopInset() + getGraphic().prefHeight(inside) + snappedBottomInset();
    }
}
