package org.lifestudio.ui.page.learn;

import java.nio.file.Path;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.value.Variable;

/** The Teach section of Learn, which holds the forms. */
public final class TeachersTools {
    private final Node taskForm;
    private final Node handoutForm;
    private final Variable<String> taskFolder;
    private final FileChoosers choosers;

    @FXML
    private Paragraph taskFolderText;

    @FXML
    private VBox tools;

    @FXML
    private Button chooseTaskFolder;

    TeachersTools(Node taskForm, Node handoutForm, Variable<String> taskFolder, FileChoosers choosers) {
        this.taskForm = taskForm;
        this.handoutForm = handoutForm;
        this.taskFolder = taskFolder;
        this.choosers = choosers;
    }

    @FXML
    void initialize() {
        tools.getChildren().addAll(taskForm, handoutForm);
        Nodes.wire(
                chooseTaskFolder,
                "List the task files of a folder, such as a shared drive, in Learn",
                () -> choosers.chooseFolder("The folder of tasks")
                        .map(Path::toString)
                        .ifPresent(taskFolder::set));
        taskFolder.subscribe(folder -> taskFolderText.setText(
                folder.isEmpty()
                        ? "Your own tasks can be listed in Learn, from a shared drive or any folder."
                        : "The tasks in " + folder + " are listed above the lessons and puzzles."));
    }
}
