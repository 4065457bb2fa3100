/** How many direct reposts each user draws, how sure that is, and whether it changes. */
@NullMarked
package org.ripplescope.analysis.cascades.influence;

import org.jspecify.annotations.NullMarked;
