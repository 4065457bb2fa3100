package org.ripplescope.ui.view;

import atlantafx.base.theme.PrimerLight;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.ripplescope.ui.kit.Views;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** A window for one view, with the selected user that views share. */
public abstract class ViewHarness extends ApplicationTest {
  protected final ObjectProperty<String> user = new SimpleObjectProperty<>();
  protected final StackPane root = new StackPane();

  @Override
  public void start(Stage stage) {
    Scene scene = new Scene(root, 900, 600);
    scene.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
    scene.getStylesheets().addAll(Views.STYLESHEETS);
    stage.setScene(scene);
    stage.sizeToScene();
    stage.show();
    stage.requestFocus();
  }

  protected static <T> T read(Callable<T> value) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
  }

  /** Fails unless the condition, checked on the FX thread, comes to hold. */
  protected static void await(Callable<Boolean> condition) throws TimeoutException {
    WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, () -> read(condition));
  }

  protected String textOf(String query) {
    return lookup(query).queryLabeled().getText();
  }
}
