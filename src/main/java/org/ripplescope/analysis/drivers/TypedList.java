package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Users;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Chooses nothing: the drivers are those that the user lists, however many. */
public final class TypedList implements Method<DriverModel> {
  public static final String ID = "list";
  private static final Option<String> USERS = Option.users("drivers.option.users");

  private final DriverMethod listed = new DriverMethod(ID, List.of(USERS), TypedList::choose);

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

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return listed.options();
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    return listed.memory(sizes, options);
  }

  @Override
  public boolean comparedByDefault() {
    return false;
  }

  @Override
  public DriverModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    return listed.fit(inputs, options, seed, progress);
  }

  @Override
  public DriverModel restore(ModelState state) {
    return listed.restore(state);
  }
}
