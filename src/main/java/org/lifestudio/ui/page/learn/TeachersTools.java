package org.lifestudio.ui.page.learn;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.control.Nodes;

/** The Teach section of Learn, which holds the forms. */
public final class TeachersTools {
    private final Node taskForm;
    private final Node handoutForm;
    private final Runnable chooseFolder;

    @FXML
    private VBox tools;

    @FXML
    private Button chooseTaskFolder;

    TeachersTools(Node taskForm, Node handoutForm, Runnable chooseFolder) {
        this.taskForm = taskForm;
        this.handoutForm = handoutForm;
        this.chooseFolder = chooseFolder;
    }

    @FXML
    void initialize() {
        tools.getChildren().addAll(taskForm, handoutForm);
        Nodes.wire(chooseTaskFolder, "List the task files of a folder, such as a shared drive, in Learn", chooseFolder);
    }
}
