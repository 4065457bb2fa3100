package org.ripplescope.ui.kit;

import java.time.ZoneId;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.ripplescope.data.Clock;

/** A time zone, chosen among the common ones or typed. */
public final class ZoneField extends ComboBox<String> {
  public ZoneField(Clock current) {
    Stream.of(
            current.zoneName(),
            "UTC",
            "UTC+08:00",
            Clock.in(ZoneId.systemDefault()).zoneName(),
            "Asia/Tokyo",
            "Asia/Kolkata",
            "Europe/Berlin",
            "Europe/London",
            "America/Sao_Paulo",
            "America/New_York",
            "America/Los_Angeles")
        .distinct()
        .forEach(getItems()::add);
    setId("zone");
    setEditable(true);
    setValue(current.zoneName());
  }

  public String typed() {
    return getEditor().getText().strip();
  }
}
