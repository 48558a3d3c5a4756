<resources>
    <string name="app_name">Allotment</string>
    <string name="beds_heading">This week\'s beds</string>
    <string name="beds_advice">Frost is likely until May. Keep the fleece handy.</string>
    <string name="bed_picture">Growing</string>
    <string name="sow">Sow a bed</string>
    <string name="harvest">Log a harvest</string>
    <string name="settings">Settings</string>
    <string name="clear_season">Clear the season</string>
    <string name="clear_question">Remove every sowing of this season?</string>
    <string name="clear">Clear</string>
    <string name="sowing_title">New sowing</string>
    <string name="crop">Crop</string>
    <string name="variety">Variety</string>
    <string name="rows">Rows</string>
    <string name="under_cover">Under a cloche</string>
    <string name="save">Save</string>
    <string name="variety_missing">Name the variety, as on the packet.</string>
    <string name="sown">%1$s is in the ground.</string>
    <string name="harvest_title">Harvest</string>
    <string name="weight">Weight in grams</string>
    <string name="weight_missing">Weigh it first.</string>
    <string name="kept">Kept for the kitchen</string>
    <string name="shared">Left on the sharing table</string>
    <string name="reminders">Reminders</string>
    <string name="frost_warning">Frost warning</string>
    <string name="frost_warning_summary">The evening before a cold night</string>
    <string name="plot_name">Plot name</string>
    <string-array name="crops">
        <item>Beetroot</item>
        <item>Mâche</item>
        <item>Purple sprouting broccoli</item>
    </string-array>
</resources>
