/** Influence and susceptibility in time linear in the number of events. */
@NullMarked
package org.ripplescope.analysis.cascades.fast;

import org.jspecify.annotations.NullMarked;
