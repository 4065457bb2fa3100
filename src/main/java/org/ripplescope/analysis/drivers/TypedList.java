package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Users;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Chooses nothing: the drivers are those that the user lists, however many. */
public final class TypedList {
  public static final String ID = "list";
  static final Option<String> USERS = Option.users("drivers.option.users");

  public static final DriverMethod METHOD = new DriverMethod(ID, List.of(USERS), TypedList::choose);

  private TypedList() {}

  public static int[] read(String text, Users users) {
    int[] rows = UserList.parse(text, users);
    if (rows.length == 0 || rows.length > DriverOptions.MOST_DRIVERS) {
      throw InputException.of("drivers.list.size", DriverOptions.MOST_DRIVERS);
    }
    return rows;
  }

  private static ChosenDrivers choose(
      Campaign campaign, Quota quota, Options options, long seed, Progress progress) {
    int[] typed = read(options.get(USERS), campaign.users());
    for (int user : typed) {
      if (quota.excluded().get(user)) {
        throw InputException.of("drivers.list.excluded", campaign.users().label(user));
      }
    }
    return ChosenDrivers.of(
        IntStream.concat(Arrays.stream(quota.forced()), Arrays.stream(typed)).distinct().toArray());
  }
}
