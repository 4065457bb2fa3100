package org.ripplescope.analysis.drivers.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.Interest;
import org.ripplescope.analysis.drivers.Reposts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.task.Message;

/** The columns that the driver tables have in common. Each is explained by its name. */
public final class DriverColumns {
  private DriverColumns() {}

  public static Column numbers(String name, int rows, IntToDoubleFunction value) {
    return Column.reals(name, help(name), Doubles.generate(rows, value));
  }

  /** A mean and its standard error. */
  static List<Column> means(String name, int rows, IntFunction<SimulatedMean> mean) {
    return List.of(
        numbers(name, rows, row -> mean.apply(row).value()),
        Column.reals(
            name + "_se", help("se"), Doubles.generate(rows, row -> mean.apply(row).error())));
  }

  /** Rank, id and, where the data has any, name. The list can be added to. */
  static List<Column> ranked(Users users, int[] rows) {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.ranks(help("rank"), rows.length));
    columns.add(Column.ids("user", help("user"), Column.Role.USER, users.id().select(rows)));
    if (users.name().anyPresent()) {
      columns.add(Column.words("name", help("name"), users.name().select(rows)));
    }
    return columns;
  }

  /** As {@link #ranked}, with what each driver adds and the reach so far. */
  static List<Column> gains(Users users, int[] drivers, Reach reach) {
    List<Column> columns = ranked(users, drivers);
    columns.addAll(means("gain", drivers.length, i -> reach.steps().get(i).gain()));
    columns.addAll(means("reach", drivers.length, i -> reach.steps().get(i).reach()));
    return columns;
  }

  static Column followers(Campaign campaign, int[] rows) {
    Graph followers = campaign.channels().followers();
    return numbers("followers", rows.length, row -> followers.degree(rows[row]));
  }

  /** The plain counts against which a reader can judge a choice, as far as the data has them. */
  static List<Column> evidence(Campaign campaign, int[] rows) {
    List<Column> columns = new ArrayList<>();
    Interest topic = campaign.topic();
    if (topic != null) {
      double[] interested = campaign.audiences(campaign::interestOf);
      columns.add(numbers("interested_followers", rows.length, i -> interested[rows[i]]));
      Interest.Matches matches = topic.matches();
      if (matches != null) {
        columns.add(numbers("topic_posts", rows.length, i -> matches.byUser()[rows[i]]));
      }
    }
    Reposts reposts = campaign.reposts();
    if (reposts.counts().edges() > 0) {
      if (reposts.totalsKnown()) {
        columns.add(numbers("times_posted", rows.length, i -> reposts.posts()[rows[i]]));
      }
      double[] received = reposts.received();
      columns.add(numbers("times_reposted", rows.length, i -> received[rows[i]]));
    }
    return columns;
  }

  public static Table table(String name, List<Column> columns, Object... captionArgs) {
    String key = "drivers.table." + name;
    return new Table(name, Message.of(key), Message.of(key + ".caption", captionArgs), columns);
  }

  public static Figure figure(String name, Plot plot, Object... captionArgs) {
    String key = "drivers.figure." + name;
    return new Figure(name, Message.of(key), Message.of(key + ".caption", captionArgs), plot);
  }

  public static Message help(String name) {
    return Message.of("drivers.column." + name);
  }
}
