/** The tables and figures of an alignment. */
@NullMarked
package org.ripplescope.analysis.alignment.views;

import org.jspecify.annotations.NullMarked;
