<resources>
    <string name="app_name">Potager</string>
    <string name="sow">Semer une planche</string>
</resources>
